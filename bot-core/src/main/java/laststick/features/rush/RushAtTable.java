package laststick.features.rush;

import java.util.List;
import java.util.Optional;
import laststick.features.coaching.Explanations;
import laststick.features.game.Game;
import laststick.features.game.SceneButtons;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.rules.rush.Rush;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** What the table needs of the rush besides its {@link Scene}. The page's {@code solo/protocol.js} explains each field. */
public final class RushAtTable {
    public record Intro(
            String title,
            String how,
            String tip,
            String best,
            String go,
            @Nullable String running) {}

    public record Progress(
            int solved,
            String score,
            int lives,
            int misses,
            long totalMillis,
            String ask,
            @Nullable Verdict last,
            @Nullable Result result) {}

    public record Verdict(boolean right, String text) {}

    public record Result(String ending, String best, boolean isRecord, List<Miss> misses, String tip) {}

    public record Miss(List<Integer> rows, Scene.Pick better, String text) {}

    private final RushGames games;

    RushAtTable(RushGames games) {
        this.games = games;
    }

    public Intro intro(Tx tx, PersonId person, Words words) {
        int best = RushRepository.best(tx, person);
        return new Intro(
                RushCard.title(words).plain(),
                words.plain("rush.how", Rush.TIME.toSeconds()),
                words.plain("rush.tip"),
                best > 0 ? words.plain("rush.best", best) : "",
                words.plain("rush.button.go"),
                games.liveOf(tx, person).stream().findFirst().map(Game::id).orElse(null));
    }

    /** Begins a run, unless one is going on, and returns its id. */
    public String go(Request request) {
        return games.goAtTable(request);
    }

    /** There is none for a game of another kind. */
    public Optional<Progress> progressOf(Game game, Words words) {
        if (!(game instanceof RushGames.RushGame run)) {
            return Optional.empty();
        }
        Rush rush = run.rush();
        RushCard card = new RushCard(rush, words, false, Optional.empty());
        Explanations why = new Explanations(Rush.RULES, words, true);
        Rush.Answer last = rush.last();
        return Optional.of(new Progress(
                rush.solved(),
                words.plain("rush.solved", rush.solved()),
                Rush.LIVES,
                rush.misses().size(),
                Rush.TIME.toMillis(),
                words.plain("rush.ask"),
                last == null
                        ? null
                        : new Verdict(last.isRight(), card.verdict(last, why).plain()),
                rush.isOver() ? result(card, why) : null));
    }

    private static Result result(RushCard card, Explanations why) {
        Rush rush = card.rush();
        List<Miss> misses = rush.misses().stream()
                .map(miss -> new Miss(
                        miss.rows().counts(),
                        SceneButtons.pick(why.best(miss.position())),
                        card.explain(miss, why).plain()))
                .toList();
        return new Result(
                card.ending().plain(),
                card.best().plain(),
                rush.solved() > rush.best(),
                misses,
                misses.isEmpty() ? "" : card.words().plain("rush.tip"));
    }
}
