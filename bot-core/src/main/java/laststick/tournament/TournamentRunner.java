package laststick.tournament;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import laststick.options.Options;
import laststick.play.Matches;
import laststick.play.Seating;
import laststick.players.Players;
import laststick.routing.Kit;
import laststick.settings.Chats;
import laststick.store.ReadAhead;
import laststick.store.Tx;
import laststick.text.Languages;

/** Makes the draw, calls each pair in its turn, and ends the tournament. */
record TournamentRunner(Kit kit, Chats chats, Players players, Matches matches, TournamentPresenter presenter) {
    /** With five minutes a turn, a reminder that the rival has moved is worth having. */
    private static final Terms TERMS =
            Terms.of(Term.COUNTED, Term.CHASED).limitedTo(Tournament.READY_LIMIT, Tournament.TURN_LIMIT);

    void open(Tx tx, Tournament tournament, Spot spot) {
        TournamentTable.insert(tx, tournament);
        Schedule schedule = tournament.plan().schedule();
        if (schedule == null) {
            kit.timers().wakeBy(tx, Tournament.OWNER, tournament.id(), tx.now().plus(Tournament.SIGN_UP_LASTS));
        } else {
            kit.timers().wakeOn(tx, Tournament.OWNER, tournament.id(), tournament.remindedAt(tx, schedule));
        }
        presenter.post(tx, tournament, spot);
    }

    void start(Tx tx, Tournament tournament) {
        List<Entrant> hat = new ArrayList<>();
        TournamentTable.entrants(tx, tournament.id()).forEach(entrant -> entrant.ifPresent(hat::add));
        List<Entrant> draw = new ArrayList<>();
        while (!hat.isEmpty()) {
            draw.add(hat.remove(kit.random().nextInt(hat.size())));
        }
        TournamentTable.replaceEntrants(tx, tournament.id(), draw);
        presenter.expiry().cancel(tx, tournament.id());
        proceed(tx, TournamentTable.move(tx, tournament, Tournament.State.RUNNING));
    }

    /** A score waits for calls that the group has to spare, so that it never delays a move. */
    void boardWon(Tx tx, Match match) {
        MatchOrigin.of(match)
                .flatMap(origin -> TournamentTable.find(tx, origin.tournament()))
                .ifPresent(tournament -> presenter.update(tx, tournament, Urgency.MINOR));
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
            entrants.get(bracket.winner(Bracket.FINAL).orElseThrow()).ifPresent(champion -> {
                players.members().played(tx, won.group(), champion.player());
                Champions.add(tx, won, champion.id(), entrants.size());
            });
            Schedule schedule = won.plan().schedule();
            if (schedule != null && schedule.weekly()) {
                openNext(tx, won, schedule.next(tx.calendar(), true));
            }
            return;
        }
        Spot home = presenter.home(tx, tournament);
        boolean direct = tournament.direct();
        int room = direct
                ? Tournament.MOST_PLAYERS
                : Tournament.MOST_CARDS_IN_A_ROOM - bracket.playing().size();
        List<Match> called = new ArrayList<>();
        // A match is made only when there is room for its card.
        Map<Integer, Both<Entrant>> pairs = new LinkedHashMap<>();
        for (int pair : bracket.waiting().stream().limit(room).toList()) {
            pairs.put(
                    pair,
                    Both.from(
                            seat -> entrants.get(bracket.rivals(pair).of(seat)).orElseThrow()));
        }
        tx.readTogether(ahead -> pairs.values().forEach(rivals -> expectToCall(ahead, rivals)));
        pairs.forEach((pair, rivals) -> {
            Match match = make(tx, tournament, pair, rivals);
            List<Spot> spots =
                    direct ? List.of(ownSpot(tx, rivals, Seat.RED), ownSpot(tx, rivals, Seat.BLUE)) : List.of(home);
            spots.forEach(spot -> matches.place(tx, match, spot));
            called.add(match);
        });
        // The bracket goes first, since it may be the answer to a press of Start.
        presenter.update(tx, tournament, Urgency.REPLY);
        called.forEach(match -> matches.open(tx, match, EnumSet.allOf(Seat.class)));
        if (!called.isEmpty()) {
            // Only now can it show the new matches. This card replaces the one above before either is sent.
            presenter.update(tx, tournament, Urgency.REPLY);
        }
    }

    /** Ends it with no champion, at whatever stage. Its live matches close with this ending. */
    void callOff(Tx tx, Tournament tournament, Ending ending) {
        if (tournament.state() == Tournament.State.SIGNUP) {
            closeSignUp(tx, tournament, Tournament.State.CANCELLED);
        } else if (tournament.state() == Tournament.State.RUNNING) {
            presenter.update(tx, TournamentTable.move(tx, tournament, Tournament.State.STOPPED), Urgency.REPLY);
            List<String> playing = TournamentTable.bracket(tx, tournament.id()).playing().values().stream()
                    .sorted()
                    .toList();
            matches.readTogether(tx, playing);
            playing.stream()
                    .flatMap(id -> matches.find(tx, id).stream())
                    .forEach(match -> matches.close(tx, match, ending));
        }
    }

    /** Ends it before the draw. Unless a person did that, its entrants are told why, and a weekly one comes again. */
    void closeSignUp(Tx tx, Tournament tournament, Tournament.State state) {
        Tournament closed = TournamentTable.move(tx, tournament, state);
        boolean cancelled = state == Tournament.State.CANCELLED;
        presenter.expiry().cancel(tx, closed.id());
        presenter.update(tx, closed, cancelled ? Urgency.REPLY : Urgency.MINOR);
        Schedule schedule = closed.plan().schedule();
        if (schedule != null && !cancelled) {
            presenter.tellEntrants(tx, closed, words -> SignUpCard.whyClosed(words, closed));
            if (state == Tournament.State.MISSED && schedule.weekly()) {
                openNext(tx, closed, schedule.nextAfterMissed(tx.calendar()));
            } else if (schedule.repeatsIfUnplayed()) {
                openNext(tx, closed, schedule.next(tx.calendar(), false));
            }
        }
        TournamentTable.replaceEntrants(tx, closed.id(), List.of());
    }

    /** Later weeks have no opener, so that no name is carried along for ever. */
    private void openNext(Tx tx, Tournament last, Schedule schedule) {
        Tournament next = new Tournament(
                kit.newId(),
                last.group(),
                last.room(),
                last.direct(),
                Tournament.State.SIGNUP,
                null,
                tx.now(),
                last.plan().on(schedule));
        open(tx, next, presenter.home(tx, last));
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

    private void expectToCall(ReadAhead ahead, Both<Entrant> rivals) {
        players.results().expectToOpen(ahead, rivals.red().id(), rivals.blue().id());
        for (Seat seat : Seat.values()) {
            chats.readAhead(ahead, Place.directWith(rivals.of(seat).id()));
        }
    }

    private Match make(Tx tx, Tournament tournament, int pair, Both<Entrant> rivals) {
        Options rules = tournament.plan().rules();
        MatchOrigin origin = new MatchOrigin(tournament.id(), pair);
        Terms terms = players.results()
                .withRating(tx, TERMS, rules, rivals.red().id(), rivals.blue().id());
        Both<Player> seated = Both.from(seat -> rivals.of(seat).player());
        Setup setup = new Setup(kit.newId(), rules, terms, seated, tournament.group(), origin.code());
        kit.views().noteNew(setup.id());
        TournamentTable.begin(tx, origin, setup.id());
        return Match.gathering(setup, matches.deal(rules), Set.of(), tx.now());
    }

    private Spot ownSpot(Tx tx, Both<Entrant> rivals, Seat seat) {
        Entrant entrant = rivals.of(seat);
        Place direct = Place.directWith(entrant.id());
        return Spot.open(direct, Seating.own(seat), chats.wordsIn(tx, direct, Languages.forTag(entrant.language())));
    }
}
