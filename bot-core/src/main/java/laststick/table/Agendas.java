package laststick.table;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.features.game.Games;
import laststick.features.lobby.NamedChallenges;
import laststick.features.settings.RuleWords;
import laststick.platform.Scene;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Lists a person's unfinished games and the challenges that name them, the most urgent first. */
record Agendas(Games games, NamedChallenges challenges) {
    /** What an entry waits for from the viewer, in order of urgency. */
    private enum Awaits {
        READY,
        CHALLENGE,
        REMATCH,
        TURN,
        NOTHING;

        String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A clock that runs in a match comes first, since a challenge that lapses loses nothing. */
    private static final Comparator<PageMessages.Entry> BY_URGENCY = Comparator.comparing(
                    (PageMessages.Entry entry) ->
                            entry.awaits().equals(Awaits.CHALLENGE.code()) ? null : entry.leftMillis(),
                    Comparator.nullsLast(Comparator.<Long>naturalOrder()))
            .thenComparing(entry -> Awaits.valueOf(entry.awaits().toUpperCase(Locale.ROOT)));

    List<PageMessages.Entry> of(Tx tx, Viewer viewer) {
        return Stream.concat(
                        games.liveOf(tx, viewer.person()).stream()
                                .map(game -> entry(viewer.words, viewer.sceneOf(tx, game))),
                        challenges.of(tx, viewer.identity.person()).stream()
                                .map(challenge -> entry(tx, viewer, challenge)))
                .sorted(BY_URGENCY)
                .toList();
    }

    static PageMessages.Entry entry(Words words, Scene scene) {
        if (scene.seats().size() == 1) {
            Scene.Caption caption = scene.caption();
            return new PageMessages.Entry(
                    scene.id(),
                    scene.step(),
                    caption.title(),
                    "",
                    caption.heading(),
                    awaits(scene).code(),
                    timeLeft(scene.turn()));
        }
        int own = scene.own().isEmpty() ? 0 : scene.own().get(0);
        List<Scene.Participant> seats = scene.seats();
        boolean pair = seats.size() == 2 && seats.get(0).place() == null;
        Awaits awaits = awaits(scene);
        // Two matches against one rival often differ in nothing but their rows.
        boolean open = scene.stage() != Scene.Stage.GATHERING && scene.stage() != Scene.Stage.OVER;
        String rows = open ? scene.rows().stream().map(String::valueOf).collect(Collectors.joining("-")) : "";
        String others = IntStream.range(0, seats.size())
                .filter(seat -> seat != own)
                .mapToObj(seat -> seats.get(seat).name())
                .collect(Collectors.joining(", "));
        return new PageMessages.Entry(
                scene.id(),
                scene.step(),
                pair ? rivalOf(words, scene, own) : scene.caption().title(),
                pair ? scene.score(own) + " – " + scene.score(1 - own) : "",
                Stream.of(
                                pair ? scene.caption().title() : others,
                                rows,
                                scene.caption().heading())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(RuleWords.DOT)),
                awaits.code(),
                awaits == Awaits.NOTHING ? null : timeLeft(scene.turn()));
    }

    /** Both players, if the viewer has both seats or none. */
    private static String rivalOf(Words words, Scene scene, int own) {
        Scene.Participant other = scene.seats().get(1 - own);
        String rival = other.level() == null ? other.name() : words.plain("player.level", other.level());
        return scene.own().size() == 1
                ? rival
                : words.plain("match.pairing", scene.seats().get(own).name(), rival);
    }

    private static PageMessages.Entry entry(Tx tx, Viewer viewer, NamedChallenges.Challenge challenge) {
        Text opener = Text.of(new Span.Name(challenge.opener()));
        return new PageMessages.Entry(
                challenge.id(),
                challenge.step(),
                opener.plain(),
                "",
                RuleWords.oneLine(RuleWords.heading(viewer.words, challenge.options(), opener, "", List.of())),
                Awaits.CHALLENGE.code(),
                Scene.millisUntil(challenge.until(), tx.now()));
    }

    /** Whether the viewer's rival has asked for a rematch, and has had no answer. */
    static boolean isAskedForRematch(Scene scene) {
        return awaits(scene) == Awaits.REMATCH;
    }

    private static Awaits awaits(Scene scene) {
        boolean yetToAgree =
                scene.own().stream().anyMatch(seat -> !scene.seats().get(seat).agreed());
        Integer mover = scene.turn().mover();
        return switch (scene.stage()) {
            case OVER ->
                yetToAgree && scene.seats().stream().anyMatch(Scene.Participant::agreed)
                        ? Awaits.REMATCH
                        : Awaits.NOTHING;
            case GATHERING -> yetToAgree ? Awaits.READY : Awaits.NOTHING;
            default ->
                (mover == null ? !scene.own().isEmpty() : scene.own().contains(mover)) ? Awaits.TURN : Awaits.NOTHING;
        };
    }

    private static @Nullable Long timeLeft(Scene.Turn turn) {
        return Stream.of(
                        turn.limitMillis(),
                        turn.fuse() == null ? null : turn.fuse().leftMillis())
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }
}
