package laststick.features.rush;

import java.util.List;
import java.util.Optional;
import laststick.features.game.Game;
import laststick.features.game.TurnClock;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.RuleWords;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.rush.Rush;
import laststick.runtime.delivery.Audience;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Hands out rushes as {@link Game}s, and takes their answers. */
record RushGames(Services services, RushRunner runner, TurnClock clock) implements Game.Kind {
    @Override
    public Optional<Game> find(Tx tx, String id) {
        return runner.find(tx, id).map(rush -> new RushGame(this, rush));
    }

    @Override
    public List<Game> liveOf(Tx tx, PersonId person) {
        return runner.latestOf(tx, person).stream()
                .filter(rush -> !rush.isOver())
                .<Game>map(rush -> new RushGame(this, rush))
                .toList();
    }

    /** @param action a take's code, untrusted */
    void answer(Request request, Rush rush, int step, String action) {
        Tx tx = request.tx();
        if (rush.isOver() || step != rush.step()) {
            request.tell(rush.isOver() ? "rush.over" : "refusal.old");
        } else if (Move.parse(action).orElse(null) instanceof Move.Take take
                && Position.opening(rush.rows(), false).allows(take, Rush.RULES)) {
            Rush timed = clock.wasInterrupted(tx, rush.id()) ? rush.runningSince(null) : rush;
            runner.advance(tx, timed.answer(take, tx.now(), services.random()));
        } else {
            request.tell("refusal.take");
        }
    }

    private record RushGame(RushGames all, Rush rush) implements Game {
        @Override
        public String id() {
            return rush.id();
        }

        @Override
        public boolean isOver() {
            return rush.isOver();
        }

        @Override
        public List<Player> players() {
            return List.of(RushRunner.playerOf(rush));
        }

        @Override
        public Scene scene(Tx tx, Words words, List<Integer> own) {
            return new RushCard(rush, words, false).scene(tx.now());
        }

        @Override
        public boolean isPublic(Tx tx) {
            return false;
        }

        @Override
        public void act(Request request, PageRequest asked) {
            if (asked.action().equals(PageRequest.TAKE)) {
                all.answer(request, rush, asked.step(), new Move.Take(asked.row(), asked.count()).code());
            } else if (!asked.action().equals(PageRequest.SHOWN)) {
                request.tell("refusal.offered");
            } else if (asked.step() == rush.step()) {
                all.clock.shownAtTable(request.tx(), id(), request.personId());
            }
        }

        /** All of a person's runs have one id, so the code names this one by its first step. */
        @Override
        public Optional<String> codeOf(PersonId person) {
            return Optional.of(
                            "run" + (rush.step() - rush.solved() - rush.misses().size()))
                    .filter(code -> person.equals(rush.person()));
        }

        @Override
        public Wording wording(Words words, PersonId player) {
            Text summary = words.text("rush.title").then(RuleWords.DOT).then(words.text("rush.solved", rush.solved()));
            return new Wording(summary, words.text("rush.resign"), summary, words.text("rush.over"));
        }

        @Override
        public Optional<PolicyDenial> checkPostAgain(Request request) {
            return PolicyDenial.unless(
                    request.place().isDirect() || request.reply().isPrivate(), "own.private");
        }

        @Override
        public void postAgain(Request request) {
            all.services.views().postAgain(request.tx(), Rush.NAME, id(), request.ownTarget(Audience.RED));
        }

        @Override
        public void resign(Tx tx, PersonId player) {
            all.runner.runOut(tx, id());
        }
    }
}
