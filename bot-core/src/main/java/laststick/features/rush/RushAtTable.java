package laststick.features.rush;

import java.util.List;
import java.util.Optional;
import laststick.features.coaching.Explanations;
import laststick.features.game.Game;
import laststick.features.game.SceneButtons;
import laststick.features.sharing.Feat;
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
            @Nullable String running,
            @Nullable String dare) {}

    /** A dare as its host sees it, with the scores so far. */
    public record OwnDare(String code, String call, String scores, boolean isOpen) {}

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

    public record Result(
            String ending,
            String best,
            boolean isRecord,
            List<Miss> misses,
            String tip,
            String versus,
            boolean mayDare,
            @Nullable String share) {}

    public record Miss(List<Integer> rows, Scene.Pick better, String text) {}

    private final RushGames games;
    private final Dares dares;

    RushAtTable(RushGames games, Dares dares) {
        this.dares = dares;
        this.games = games;
    }

    /** The way in, which is to a dare if the id names one that the person may take up. */
    public Intro intro(Tx tx, PersonId person, String dareId, Words words) {
        Optional<Dare> dare = dareId.isEmpty()
                ? Optional.empty()
                : DareRepository.find(tx, dareId)
                        .filter(found -> dares.refusal(tx, found, person).isEmpty());
        int best = RushRepository.best(tx, person);
        return new Intro(
                RushCard.title(words).plain(),
                words.plain("rush.how", Rush.TIME.toSeconds()),
                words.plain("rush.tip"),
                dare.map(found -> call(tx, found, words)).orElse(best > 0 ? words.plain("rush.best", best) : ""),
                words.plain("rush.button.go"),
                games.liveOf(tx, person).stream().findFirst().map(Game::id).orElse(null),
                dare.map(Dare::id).orElse(null));
    }

    /** Begins a run unless one is going on, and returns its id. There is none if a dare is named and refused. */
    public Optional<String> go(Request request, String dareId) {
        return dareId.isEmpty()
                ? Optional.of(games.goAtTable(request, games.freshDeal()))
                : dares.allowed(request, dareId).map(dare -> games.goAtTable(request, dare.deal()));
    }

    /** Makes a dare of the run that ended at this step, and returns its id. */
    public Optional<String> dare(Request request, String run, int step) {
        return dares.make(request, run, step).map(Dare::id);
    }

    public Optional<OwnDare> ownDare(Tx tx, PersonId host, String id, Words words) {
        return DareRepository.find(tx, id)
                .filter(dare -> dare.host().equals(host))
                .map(dare -> new OwnDare(
                        dare.code(),
                        call(tx, dare, words),
                        dares.scores().all(tx, dare, words).plain(),
                        dare.isOpenAt(tx.now()) && dare.taken() < Dare.MOST_TAKERS));
    }

    private String call(Tx tx, Dare dare, Words words) {
        return DareCard.call(dare, dares.scores().nameOf(tx, dare.host()), words)
                .plain();
    }

    /** There is none for a game of another kind. */
    public Optional<Progress> progressOf(Tx tx, Game game, Words words) {
        if (!(game instanceof RushGames.RushGame run)) {
            return Optional.empty();
        }
        Rush rush = run.rush();
        RushCard card = games.runner().card(tx, rush, words, false, Optional.empty());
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
                rush.isRecord(),
                misses,
                misses.isEmpty() ? "" : card.words().plain("rush.tip"),
                card.versus().plain(),
                card.mayDare(),
                RushSharing.of(rush).map(Feat::place).orElse(null));
    }
}
