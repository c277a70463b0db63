package laststick.table;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.features.lobby.NamedChallenges;
import laststick.features.play.MatchText;
import laststick.features.play.TablePlay;
import laststick.features.settings.RuleWords;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Phase;
import laststick.rules.match.Seat;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/** Lists a person's unfinished matches and the challenges that name them, the most urgent first. */
record Agendas(TablePlay play, NamedChallenges challenges) {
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
    private static final Comparator<Messages.Entry> BY_URGENCY = comparing(
                    (Messages.Entry entry) ->
                            entry.awaits().equals(Awaits.CHALLENGE.code()) ? null : entry.leftMillis(),
                    nullsLast(Comparator.<Long>naturalOrder()))
            .thenComparing(entry -> Awaits.valueOf(entry.awaits().toUpperCase(Locale.ROOT)));

    List<Messages.Entry> of(Tx tx, Viewer viewer) {
        return Stream.concat(
                        play.liveOf(tx, viewer.person()).stream().map(match -> entry(tx, viewer, match)),
                        challenges.of(tx, viewer.identity.person()).stream()
                                .map(challenge -> entry(tx, viewer, challenge)))
                .sorted(BY_URGENCY)
                .toList();
    }

    Messages.Entry entry(Tx tx, Viewer viewer, Match match) {
        List<Seat> seats = match.setup().seatsOf(viewer.person());
        Seat own = seats.isEmpty() ? Seat.RED : seats.get(0);
        TablePlay.Caption caption = play.caption(tx, match, viewer.words, seats.isEmpty());
        Awaits awaits = awaits(match, seats);
        // Two matches against one rival often differ in nothing but their rows.
        String rows = match.openPosition()
                .map(position ->
                        position.rows().counts().stream().map(String::valueOf).collect(Collectors.joining("-")))
                .orElse("");
        return new Messages.Entry(
                match.id(),
                match.step(),
                seats.size() == 1
                        ? new MatchText(match, viewer.words)
                                .fullName(own.rival())
                                .plain()
                        : caption.pairing(),
                match.score(own) + " – " + match.score(own.rival()),
                Stream.of(caption.title(), rows, caption.rules())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(RuleWords.DOT)),
                awaits.code(),
                awaits == Awaits.NOTHING || match.isOver() ? null : timeLeft(tx, match));
    }

    private static Messages.Entry entry(Tx tx, Viewer viewer, NamedChallenges.Challenge challenge) {
        Text opener = Text.of(new Span.Name(challenge.opener()));
        return new Messages.Entry(
                challenge.id(),
                challenge.step(),
                opener.plain(),
                "",
                RuleWords.heading(viewer.words, challenge.options(), opener, "", List.of())
                        .plain()
                        .replace("\n", RuleWords.DOT),
                Awaits.CHALLENGE.code(),
                Scenes.until(tx, challenge.until()));
    }

    /** Whether this seat's rival has asked for a rematch, and has had no answer. */
    static boolean isAskedForRematch(Match match, Seat seat) {
        return match.isOver() && match.hasAgreed(seat.rival()) && !match.hasAgreed(seat);
    }

    private static Awaits awaits(Match match, List<Seat> seats) {
        if (match.isOver()) {
            return seats.stream().anyMatch(seat -> isAskedForRematch(match, seat)) ? Awaits.REMATCH : Awaits.NOTHING;
        }
        if (match.phase() instanceof Phase.Gathering) {
            return seats.stream().allMatch(match::hasAgreed) ? Awaits.NOTHING : Awaits.READY;
        }
        boolean races = !seats.isEmpty() && (match.isPreparing() || match.isRacing());
        return races || match.toAct().filter(seats::contains).isPresent() ? Awaits.TURN : Awaits.NOTHING;
    }

    private @Nullable Long timeLeft(Tx tx, Match match) {
        Stream<Instant> fuse = Stream.ofNullable(match.turn().fuseUntil());
        return Stream.concat(play.forfeitAt(tx, match).stream(), fuse)
                .min(naturalOrder())
                .map(end -> Scenes.until(tx, end))
                .orElse(null);
    }
}
