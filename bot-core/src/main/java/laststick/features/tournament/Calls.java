package laststick.features.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import laststick.features.play.MatchService;
import laststick.features.play.PrivateCards;
import laststick.features.play.SeatViews;
import laststick.features.play.Summons;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/**
 * Mentions the players who have no card in a tournament's channel, many to a message. Each message is a view, so a crash
 * cannot lose it, and its players' time starts when it has been posted.
 */
record Calls(Services services, MatchService matches, PrivateCards cards, TournamentPresenter presenter)
        implements Summons.Caller, ViewOwner {
    /** Stored with the views, and with the timer that posts them. */
    private static final String OWNER = "call";

    private static final String CHECKER = "call-check";

    /** The views' subject is the tournament's id after this, which keeps them apart from its bracket. */
    private static final String SUBJECT = "calls-";

    /** A channel takes about one message a second, and an edit notifies nobody. So calls wait this long for each other. */
    private static final Duration GATHERED_FOR = Duration.ofSeconds(2);

    private static final Duration CHECK_EVERY = Duration.ofSeconds(30);

    void register() {
        cards.callWith(this);
        services.views().register(OWNER, this);
        services.timers().register(OWNER, this::post);
        services.timers().register(CHECKER, this::check);
    }

    @Override
    public boolean covers(Tx tx, Match match) {
        return MatchOrigin.of(match)
                .flatMap(origin -> TournamentRepository.find(tx, origin.tournament()))
                .filter(tournament -> !tournament.direct() && !tournament.isOver())
                .isPresent();
    }

    @Override
    public void call(Tx tx, Match match, Seat seat) {
        if (find(tx, match, seat).isEmpty()) {
            queue(tx, tournamentOf(match), new Call(match.id(), seat, match.step(), null));
            if (match.isPreparing()) {
                // The rival's card says why the rows do not come.
                services.views().of(tx, match.id()).stream()
                        .filter(view -> view.audience() == SeatViews.own(seat.rival()))
                        .forEach(view -> services.views().redraw(tx, view));
            }
        }
    }

    @Override
    public boolean isOnItsWay(Tx tx, Match match, Seat seat) {
        return find(tx, match, seat)
                .filter(call -> call.view() == null
                        || messages(tx, tournamentOf(match)).stream()
                                .anyMatch(view -> call.isIn(view) && view.shown() == 0 && services.isOnItsWay(view)))
                .isPresent();
    }

    /** For a tournament that has ended. Its messages stay in the channel. */
    void end(Tx tx, String id) {
        CallRepository.deleteAll(tx, id);
        services.views().deleteAll(tx, SUBJECT + id);
        services.timers().cancel(tx, OWNER, id);
        services.timers().cancel(tx, CHECKER, id);
    }

    private void queue(Tx tx, String id, Call call) {
        CallRepository.save(tx, id, call);
        services.timers().wakeBy(tx, OWNER, id, tx.now().plus(GATHERED_FOR));
    }

    private void post(Tx tx, String id) {
        List<Call> waiting = unanswered(tx, id, call -> call.view() == null);
        for (boolean first : List.of(true, false)) {
            List<Call> alike =
                    waiting.stream().filter(call -> call.isFirst() == first).toList();
            for (List<Call> together : Roster.byMessage(alike)) {
                CardTarget home =
                        presenter.home(tx, TournamentRepository.find(tx, id).orElseThrow());
                View view = services.views().add(tx, OWNER, SUBJECT + id, home);
                together.forEach(call -> CallRepository.save(tx, id, call.in(view.id())));
                services.views().redraw(tx, view);
                services.timers().wakeBy(tx, CHECKER, id, tx.now().plus(CHECK_EVERY));
            }
        }
    }

    /** Only an edit tells that a message has been deleted. So those that are still needed get one, in turn. */
    private void check(Tx tx, String id) {
        List<Call> open = unanswered(tx, id, call -> true);
        for (View view : messages(tx, id)) {
            if (open.stream().noneMatch(call -> call.isIn(view))) {
                services.views().delete(tx, view);
            }
        }
        List<View> needed = messages(tx, id);
        needed.stream()
                .filter(view -> view.isLive() && view.shown() == view.wanted())
                .min(Comparator.comparingLong(View::wanted))
                .ifPresent(view -> services.views().redrawWhenFree(tx, view));
        if (!needed.isEmpty()) {
            services.timers().wakeBy(tx, CHECKER, id, tx.now().plus(CHECK_EVERY));
        }
    }

    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        String id = tournamentOf(view);
        List<Call> calls = read(tx, id, call -> call.isIn(view));
        if (calls.isEmpty()) {
            return Optional.empty();
        }
        Words words = view.target().words();
        List<Player> players = calls.stream()
                .flatMap(call ->
                        matches
                                .find(tx, call.match())
                                .map(match -> match.setup().players().of(call.seat()))
                                .stream())
                .toList();
        Text mentions = new Roster(players, words).mentions();
        boolean first = calls.get(0).isFirst();
        Text text = Text.lines(
                TournamentRepository.find(tx, id).orElseThrow().plan().titleLine(),
                first ? words.text("tournament.call", mentions) : words.text("tournament.call.again", mentions),
                timeLeft(tx, calls, words));
        Button button = OwnMatch.button(id, words.plain(first ? "button.ready" : "tournament.button.card"));
        return Optional.of(CardUpdate.of(Card.of(text, ButtonRow.of(button)), Urgency.REPLY));
    }

    /** The least that any of them has. A reminder, or a call that is posted again, comes with part of the limit used. */
    private Text timeLeft(Tx tx, List<Call> calls, Words words) {
        Duration limit = calls.get(0).isFirst() ? Tournament.READY_LIMIT : Tournament.TURN_LIMIT;
        return calls.stream()
                .flatMap(call -> matches.find(tx, call.match()).filter(call::isUnanswered).stream())
                .flatMap(match -> cards.forfeitAt(tx, match).stream())
                .min(Comparator.naturalOrder())
                .map(end -> words.text("clock.limit.still", words.moment(end, tx.now()), limit.toMinutes()))
                .orElse(Text.EMPTY);
    }

    /** A call does not follow its group to a new id, since pairs in such groups play in their direct messages. */
    @Override
    public boolean isOpen(Tx tx, String subject) {
        return false;
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        for (Call call : read(tx, tournamentOf(view), each -> each.isIn(view))) {
            matches.find(tx, call.match())
                    .filter(call::isUnanswered)
                    .ifPresent(match -> cards.called(tx, match, call.seat(), at));
        }
    }

    /** A deleted message is posted again. Either way the time runs, or a channel that takes no call would stall the tournament. */
    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        shown(tx, view, tx.now());
        if (view.address() != null && !forGood) {
            String id = tournamentOf(view);
            read(tx, id, call -> call.isIn(view)).forEach(call -> queue(tx, id, call.in(null)));
        }
    }

    /** Those of the chosen calls that are still needed. The others are deleted, unless a message still shows them. */
    private List<Call> unanswered(Tx tx, String id, Predicate<Call> chosen) {
        List<Call> open = new ArrayList<>();
        for (Call call : read(tx, id, chosen)) {
            if (matches.find(tx, call.match()).filter(call::isUnanswered).isPresent()) {
                open.add(call);
            } else if (messages(tx, id).stream().noneMatch(call::isIn)) {
                CallRepository.delete(tx, id, call);
            }
        }
        return open;
    }

    /** Also reads their matches, in one round trip. */
    private List<Call> read(Tx tx, String id, Predicate<Call> chosen) {
        List<Call> calls = CallRepository.of(tx, id).stream().filter(chosen).toList();
        matches.readTogether(tx, calls.stream().map(Call::match).distinct().toList());
        return calls;
    }

    private static Optional<Call> find(Tx tx, Match match, Seat seat) {
        return CallRepository.of(tx, tournamentOf(match)).stream()
                .filter(call -> call.isFor(match.id(), seat) && call.step() == match.step())
                .findFirst();
    }

    private List<View> messages(Tx tx, String id) {
        return services.views().of(tx, SUBJECT + id);
    }

    private static String tournamentOf(Match match) {
        return MatchOrigin.of(match).orElseThrow().tournament();
    }

    private static String tournamentOf(View view) {
        return view.subject().substring(SUBJECT.length());
    }
}
