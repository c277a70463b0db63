package laststick.tournament;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import laststick.chat.Place;
import laststick.delivery.Spot;
import laststick.delivery.Urgency;
import laststick.match.Both;
import laststick.match.Ending;
import laststick.match.Match;
import laststick.match.Player;
import laststick.match.Seat;
import laststick.match.Setup;
import laststick.match.Term;
import laststick.match.Terms;
import laststick.options.Choices;
import laststick.options.Options;
import laststick.play.Matches;
import laststick.play.Seating;
import laststick.players.Players;
import laststick.routing.Kit;
import laststick.settings.Chats;
import laststick.store.Tx;
import laststick.text.Languages;

/** Makes the draw, calls each pair in its turn, and ends the tournament. */
record TournamentRunner(Kit kit, Chats chats, Players players, Matches matches, TournamentPresenter presenter) {
    /** The built-in defaults, whatever the group or the operator has set. */
    private static final Options RULES = Choices.NONE.resolve();

    /** With five minutes a turn, a reminder that the rival has moved is worth having. */
    private static final Terms TERMS =
            Terms.of(Term.COUNTED, Term.CHASED).limitedTo(Tournament.READY_LIMIT, Tournament.TURN_LIMIT);

    void start(Tx tx, Tournament tournament) {
        List<Entrant> hat = new ArrayList<>();
        TournamentTable.entrants(tx, tournament.id()).forEach(entrant -> entrant.ifPresent(hat::add));
        List<Entrant> draw = new ArrayList<>();
        while (!hat.isEmpty()) {
            draw.add(hat.remove(kit.random().nextInt(hat.size())));
        }
        TournamentTable.replaceEntrants(tx, tournament.id(), draw);
        kit.timers().cancel(tx, Tournament.OWNER, tournament.id());
        proceed(tx, TournamentTable.move(tx, tournament, Tournament.State.RUNNING));
    }

    void matchEnded(Tx tx, Match match) {
        MatchOrigin.of(match)
                .ifPresent(origin -> TournamentTable.find(tx, origin.tournament())
                        .filter(tournament -> !tournament.isOver())
                        .ifPresent(tournament -> {
                            Both<Integer> places =
                                    TournamentTable.bracket(tx, tournament.id()).rivals(origin.pair());
                            TournamentTable.decide(tx, origin, PairResult.of(match, places));
                            proceed(tx, tournament);
                        }));
    }

    /** Does all that a running tournament can do without its players. */
    void proceed(Tx tx, Tournament tournament) {
        List<Optional<Entrant>> entrants = TournamentTable.entrants(tx, tournament.id());
        Bracket bracket = afterWalkovers(tx, tournament, entrants);
        if (bracket.winner(Bracket.FINAL).isPresent()) {
            Tournament won = TournamentTable.move(tx, tournament, Tournament.State.WON);
            presenter.update(tx, won, Urgency.REPLY);
            presenter.announceChampion(tx, won);
            return;
        }
        Spot home = presenter.home(tx, tournament);
        boolean direct = tournament.direct();
        int room = direct
                ? Tournament.MOST_PLAYERS
                : Tournament.MOST_CARDS_IN_A_ROOM - bracket.playing().size();
        List<Match> called = new ArrayList<>();
        // A match is made only when its card can be posted, since its time to be ready starts then.
        for (int pair : bracket.waiting().stream().limit(room).toList()) {
            Both<Entrant> rivals = Both.from(
                    seat -> entrants.get(bracket.rivals(pair).of(seat)).orElseThrow());
            Match match = make(tx, tournament, pair, rivals);
            List<Spot> spots =
                    direct ? List.of(ownSpot(tx, rivals, Seat.RED), ownSpot(tx, rivals, Seat.BLUE)) : List.of(home);
            spots.forEach(spot -> matches.place(tx, match, spot));
            called.add(match);
        }
        // The bracket goes first, since it may be the answer to a press of Start.
        presenter.update(tx, tournament, Urgency.REPLY);
        called.forEach(match -> matches.open(tx, match, EnumSet.allOf(Seat.class)));
    }

    /** Ends it with no champion, at whatever stage. Its live matches close with this ending. */
    void callOff(Tx tx, Tournament tournament, Ending ending) {
        if (tournament.state() == Tournament.State.SIGNUP) {
            closeSignUp(tx, tournament, Tournament.State.CANCELLED, Urgency.REPLY);
        } else if (tournament.state() == Tournament.State.RUNNING) {
            presenter.update(tx, TournamentTable.move(tx, tournament, Tournament.State.STOPPED), Urgency.REPLY);
            TournamentTable.bracket(tx, tournament.id()).playing().values().stream()
                    .sorted()
                    .flatMap(id -> matches.find(tx, id).stream())
                    .forEach(match -> matches.close(tx, match, ending));
        }
    }

    void lapse(Tx tx, String id) {
        TournamentTable.find(tx, id)
                .filter(tournament -> tournament.state() == Tournament.State.SIGNUP)
                .ifPresent(tournament -> closeSignUp(tx, tournament, Tournament.State.LAPSED, Urgency.MINOR));
    }

    private void closeSignUp(Tx tx, Tournament tournament, Tournament.State state, Urgency urgency) {
        kit.timers().cancel(tx, Tournament.OWNER, tournament.id());
        TournamentTable.replaceEntrants(tx, tournament.id(), List.of());
        presenter.update(tx, TournamentTable.move(tx, tournament, state), urgency);
    }

    /** Someone who has been forgotten loses each pair as it comes up, unless to another such. */
    private static Bracket afterWalkovers(Tx tx, Tournament tournament, List<Optional<Entrant>> entrants) {
        Bracket bracket = TournamentTable.bracket(tx, tournament.id());
        for (int pair : bracket.waiting()) {
            Both<Integer> rivals = bracket.rivals(pair);
            boolean blueGone = entrants.get(rivals.blue()).isEmpty();
            if (blueGone || entrants.get(rivals.red()).isEmpty()) {
                TournamentTable.decide(
                        tx,
                        new MatchOrigin(tournament.id(), pair),
                        PairResult.walkover(blueGone ? rivals.red() : rivals.blue()));
                return afterWalkovers(tx, tournament, entrants);
            }
        }
        return bracket;
    }

    private Match make(Tx tx, Tournament tournament, int pair, Both<Entrant> rivals) {
        MatchOrigin origin = new MatchOrigin(tournament.id(), pair);
        Terms terms = players.results()
                .withRating(tx, TERMS, RULES, rivals.red().id(), rivals.blue().id());
        Both<Player> seated = Both.from(seat -> rivals.of(seat).player());
        Setup setup = new Setup(kit.newId(), RULES, terms, seated, tournament.group(), origin.code());
        TournamentTable.begin(tx, origin, setup.id());
        return Match.gathering(setup, matches.deal(RULES), Set.of(), tx.now());
    }

    private Spot ownSpot(Tx tx, Both<Entrant> rivals, Seat seat) {
        Entrant entrant = rivals.of(seat);
        Place direct = Place.directWith(entrant.id());
        return Spot.open(direct, Seating.own(seat), chats.wordsIn(tx, direct, Languages.forTag(entrant.language())));
    }
}
