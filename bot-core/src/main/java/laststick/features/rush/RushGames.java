package laststick.features.rush;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.features.game.Game;
import laststick.features.game.TurnClock;
import laststick.features.players.PersonRepository;
import laststick.features.settings.PolicyDenial;
import laststick.features.settings.RuleWords;
import laststick.platform.Event;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.rush.Rush;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Hands out rushes as {@link Game}s, and takes their answers. */
record RushGames(Services services, PersonRepository people, RushRunner runner, TurnClock clock) implements Game.Kind {
    /** A position that is sent to a page is timed from when the page says that it shows, or after this long if it does not. */
    private static final Duration TO_A_PAGE = Duration.ofSeconds(1);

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

    /** @param before the person's last run, which is over */
    void begin(Request request, String id, Optional<Rush> before, Rush.Deal deal) {
        Tx tx = request.tx();
        PersonId person = request.personId();
        people.enrol(tx, request.person());
        if (deal.dare() != null) {
            DareRepository.begin(tx, new Dare.Run(services.newId(), deal.dare(), person, null));
        }
        int step = before.map(rush -> rush.step() + 1).orElse(0);
        advance(request, Rush.begin(id, person, step, RushRepository.best(tx, person), deal));
    }

    Rush.Deal freshDeal() {
        return new Rush.Deal(services.random().nextLong(), null);
    }

    /** Begins a run without a card, unless one is going on, and returns its id. */
    String goAtTable(Request request, Rush.Deal deal) {
        Tx tx = request.tx();
        Optional<Rush> before = runner.latestOf(tx, request.personId());
        String id = before.map(Rush::id).orElseGet(services::newId);
        if (before.map(Rush::isOver).orElse(true)) {
            ViewService views = services.views();
            // An earlier result stays in its chat. A card that has yet to show it would be left on an old position.
            if (views.of(tx, id).stream().noneMatch(view -> view.isLive() && view.wanted() > view.shown())) {
                views.deleteAll(tx, id);
            }
            begin(request, id, before, deal);
        }
        return id;
    }

    /** A page that taps is in view, so the next position goes to it at once. */
    private void advance(Request request, Rush rush) {
        Tx tx = request.tx();
        if (request.act() instanceof Event.Tap && !rush.isOver()) {
            runner.advance(tx, rush.runningSince(tx.now().plus(TO_A_PAGE)));
            clock.watch(tx, rush.id());
        } else {
            runner.advance(tx, rush);
        }
    }

    /** @param action a take's code, untrusted */
    void answer(Request request, Rush rush, int step, String action) {
        Tx tx = request.tx();
        if (rush.isOver() || step != rush.step()) {
            request.tell(rush.isOver() ? "rush.over" : "refusal.old");
        } else if (Move.parse(action).orElse(null) instanceof Move.Take take
                && Position.opening(rush.rows(), false).allows(take, Rush.RULES)) {
            Rush timed = clock.wasInterrupted(tx, rush.id()) ? rush.runningSince(null) : rush;
            advance(request, timed.answer(take, tx.now()));
        } else {
            request.tell("refusal.take");
        }
    }

    record RushGame(RushGames all, Rush rush) implements Game {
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
            return all.runner.card(tx, rush, words, false, Optional.empty()).sceneAtTable(tx.now());
        }

        @Override
        public boolean isPublic(Tx tx) {
            return false;
        }

        @Override
        public void act(Request request, PageRequest asked) {
            if (asked.action().equals(PageRequest.TAKE)) {
                all.answer(request, rush, asked.step(), new Move.Take(asked.row(), asked.count()).code());
            } else if (asked.action().equals(RushCard.GO) && asked.step() == rush.step()) {
                all.goAtTable(request, all.freshDeal());
            } else if (!asked.action().equals(PageRequest.SHOWN)) {
                request.tell("refusal.offered");
            } else if (asked.step() == rush.step()) {
                all.clock.shownAtTable(request.tx(), id(), request.personId());
            }
        }

        /** All of a person's runs have one id, so the code names this one by its first step. */
        @Override
        public Optional<String> codeOf(PersonId person) {
            return Optional.of("run" + (rush.step() - rush.answered())).filter(code -> person.equals(rush.person()));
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
