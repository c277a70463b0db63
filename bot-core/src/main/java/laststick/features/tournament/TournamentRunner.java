package laststick.features.tournament;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import laststick.base.Coded;
import laststick.features.play.MatchOpener;
import laststick.features.play.MatchService;
import laststick.features.play.NewMatch;
import laststick.features.play.Placement;
import laststick.features.play.SeatViews;
import laststick.features.players.PlayersModule;
import laststick.features.settings.ChatRepository;
import laststick.platform.Place;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.MatchPolicy;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.rules.match.Setup;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;

/** Makes the draw, opens each pair's match as soon as both are known, and ends the tournament. */
record TournamentRunner(
        Services services,
        ChatRepository chats,
        PlayersModule players,
        MatchService matches,
        MatchOpener opener,
        TournamentPresenter presenter,
        Calls calls,
        NotifyMe notifyMe,
        TournamentListener listener) {
    static final String TIMER = "pairs";

    /** Every chat waits while matches are opened or closed, so a large round takes turns with them. */
    private static final int MATCHES_AT_ONCE = 8;

    private static final int LARGE_DRAW = 64;

    /** With five minutes a turn, a reminder that the rival has moved is worth having. */
    private static final MatchPolicy TERMS = MatchPolicy.of(MatchFlag.COUNTED, MatchFlag.CHASED)
            .limitedTo(Tournament.READY_LIMIT, Tournament.TURN_LIMIT);

    void open(Tx tx, Tournament tournament, CardTarget target) {
        TournamentRepository.insert(tx, tournament);
        boolean announced = !services.hooks().gate().isClosed(tx, target.place());
        Schedule schedule = tournament.plan().schedule();
        if (schedule == null) {
            services.timers()
                    .wakeBy(tx, Tournament.OWNER, tournament.id(), tx.now().plus(Tournament.SIGN_UP_LASTS));
        } else {
            services.timers().wakeOn(tx, Tournament.OWNER, tournament.id(), tournament.remindedAt(tx, schedule));
            if (announced) {
                listener.opened(tx, tournament.id(), target, tournament.plan().title(), schedule.at());
            }
        }
        presenter.post(tx, tournament, target);
        if (announced) {
            notifyMe.tellOf(tx, tournament);
        }
    }

    /** Whether its group may not use the bot. Nobody could play, so walkovers would crown a champion. */
    boolean isShutOut(Tx tx, Tournament tournament) {
        return services.hooks()
                .gate()
                .isClosed(tx, presenter.home(tx, tournament).place());
    }

    /** Has a sign-up wait for the tournaments before it. It then neither lapses nor is missed. */
    void putInLine(Tx tx, Tournament tournament, Instant dueAt) {
        if (!tournament.isWaiting()) {
            Tournament waiting = TournamentRepository.putInLine(tx, tournament.id(), dueAt);
            presenter.expiry().cancel(tx, waiting.id());
            presenter.update(tx, waiting, Urgency.MINOR);
            presenter.tellEntrants(tx, waiting, words -> words.text("tournament.waiting"));
        }
    }

    /** Goes through the timer, so that a group which has removed the bot has all its tournaments called off first. */
    private void wakeNextInLine(Tx tx, Tournament ended) {
        TournamentRepository.agenda(tx, ended.group()).all().stream()
                .findFirst()
                .filter(Tournament::isWaiting)
                .ifPresent(next -> services.timers().wakeBy(tx, Tournament.OWNER, next.id(), tx.now()));
    }

    void start(Tx tx, Tournament tournament) {
        List<Entrant> hat = new ArrayList<>();
        TournamentRepository.entrants(tx, tournament.id()).forEach(entrant -> entrant.ifPresent(hat::add));
        List<Entrant> draw = new ArrayList<>();
        while (!hat.isEmpty()) {
            draw.add(hat.remove(services.random().nextInt(hat.size())));
        }
        TournamentRepository.replaceEntrants(tx, tournament.id(), draw);
        presenter.expiry().cancel(tx, tournament.id());
        listener.started(tx, tournament.id());
        Tournament running = TournamentRepository.move(tx, tournament, Tournament.State.RUNNING);
        if (draw.size() > LARGE_DRAW) {
            // So large a draw is enough for one commit.
            presenter.update(tx, running, Urgency.REPLY);
            services.timers().wakeBy(tx, TIMER, running.id(), tx.now());
        } else {
            proceed(tx, running);
        }
    }

    /** A score waits for calls that the group has to spare, so that it never delays a move. */
    void boardWon(Tx tx, Match match) {
        MatchOrigin.of(match)
                .flatMap(origin -> TournamentRepository.find(tx, origin.tournament()))
                .ifPresent(tournament -> presenter.update(tx, tournament, Urgency.MINOR));
    }

    void matchEnded(Tx tx, Match match) {
        MatchOrigin.of(match)
                .ifPresent(origin -> TournamentRepository.find(tx, origin.tournament())
                        .filter(tournament -> !tournament.isOver())
                        .ifPresent(tournament -> {
                            PerSeat<Integer> places = TournamentRepository.bracket(tx, tournament.id())
                                    .rivals(origin.pair());
                            TournamentRepository.decide(tx, origin, PairResult.of(match, places));
                            if (isShutOut(tx, tournament)) {
                                callOff(tx, tournament, Ending.DROPPED);
                            } else {
                                proceed(tx, tournament);
                            }
                        }));
    }

    /** Does all that a running tournament can do without its players. */
    void proceed(Tx tx, Tournament tournament) {
        proceed(tx, tournament, Urgency.REPLY);
    }

    private void proceed(Tx tx, Tournament tournament, Urgency bracketsUrgency) {
        List<Optional<Entrant>> entrants = TournamentRepository.entrants(tx, tournament.id());
        Bracket bracket = afterWalkovers(tx, tournament, entrants);
        if (bracket.winner(Bracket.FINAL).isPresent()) {
            Tournament won = TournamentRepository.move(tx, tournament, Tournament.State.WON);
            calls.end(tx, won.id());
            presenter.update(tx, won, Urgency.REPLY);
            presenter.announceChampion(tx, won);
            listener.ended(tx, won.id());
            entrants.get(bracket.winner(Bracket.FINAL).orElseThrow()).ifPresent(champion -> {
                players.members().played(tx, won.group(), champion.player());
                Champions.add(tx, won, champion.id(), entrants.size());
                listener.champion(tx, won.group(), champion.id());
            });
            Schedule schedule = won.plan().schedule();
            if (schedule != null && schedule.weekly()) {
                openNext(tx, won, schedule.next(tx.calendar(), true));
            }
            wakeNextInLine(tx, won);
            return;
        }
        CardTarget home = presenter.home(tx, tournament);
        boolean direct = tournament.direct();

        List<NewMatch> called = new ArrayList<>();

        Map<Integer, PerSeat<Entrant>> pairs = new LinkedHashMap<>();
        List<Integer> waiting = bracket.waiting();
        if (waiting.size() > MATCHES_AT_ONCE) {
            services.timers().wakeBy(tx, TIMER, tournament.id(), tx.now());
        }
        for (int pair : waiting.stream().limit(MATCHES_AT_ONCE).toList()) {
            pairs.put(
                    pair,
                    PerSeat.from(
                            seat -> entrants.get(bracket.rivals(pair).of(seat)).orElseThrow()));
        }
        pairs.values().forEach(rivals -> load(tx, rivals));
        long room = direct || pairs.isEmpty() ? 0 : Tournament.MOST_CARDS_IN_A_ROOM - sharedCards(tx, bracket);
        pairs.forEach((pair, rivals) -> {
            Match match = make(tx, tournament, pair, rivals);
            // The players of a match with no card are sent for, and each gets a private one.
            List<Placement> cards = direct
                    ? List.of(ownCard(tx, rivals, Seat.RED), ownCard(tx, rivals, Seat.BLUE))
                    : called.size() < room ? List.of(new Placement.Post(home)) : List.of();
            called.add(NewMatch.of(match, cards).calling(Seat.values()));
        });
        // The bracket goes first, since it may be the answer to a press of Start.
        presenter.update(tx, tournament, bracketsUrgency);
        called.forEach(match -> opener.openPaired(tx, match));
        if (!called.isEmpty()) {
            // Only now can it show the new matches. This card replaces the one above before either is sent.
            presenter.update(tx, tournament, bracketsUrgency);
        }
    }

    private long sharedCards(Tx tx, Bracket bracket) {
        List<String> playing = List.copyOf(bracket.playing().values());
        matches.readTogether(tx, playing);
        return playing.stream()
                .filter(id -> SeatViews.hasSharedCard(services.views().of(tx, id)))
                .count();
    }

    /** Ends it with no champion, at whatever stage. Its live matches close with this ending. */
    void callOff(Tx tx, Tournament tournament, Ending ending) {
        if (tournament.state() == Tournament.State.SIGNUP) {
            closeSignUp(tx, tournament, Tournament.State.CANCELLED);
        } else if (tournament.state() == Tournament.State.RUNNING) {
            presenter.update(tx, TournamentRepository.move(tx, tournament, Tournament.State.STOPPED), Urgency.REPLY);
            calls.end(tx, tournament.id());
            listener.ended(tx, tournament.id());
            closeMatches(tx, tournament, ending);
        }
    }

    private void closeMatches(Tx tx, Tournament stopped, Ending ending) {
        List<String> playing = TournamentRepository.bracket(tx, stopped.id()).playing().values().stream()
                .sorted()
                .toList();
        matches.readTogether(tx, playing);
        List<Match> live = matches.findAll(tx, playing).stream()
                .filter(match -> !match.isOver())
                .toList();
        live.stream().limit(MATCHES_AT_ONCE).forEach(match -> matches.close(tx, match, ending));
        if (live.size() > MATCHES_AT_ONCE) {
            services.timers().wakeBy(tx, TIMER, stopped.id() + " " + ending.code(), tx.now());
        } else {
            wakeNextInLine(tx, stopped);
        }
    }

    /** Opens or closes the next few matches. The subject is the tournament's id, and for closing also the ending. */
    void goOn(Tx tx, String subject) {
        String[] parts = subject.split(" ", 2);
        TournamentRepository.find(tx, parts[0]).ifPresent(tournament -> {
            if (parts.length > 1) {
                closeMatches(tx, tournament, Coded.stored(Ending.values(), parts[1]));
            } else if (tournament.isRunning()) {
                // The matches' own cards need the group's calls more.
                proceed(tx, tournament, Urgency.MINOR);
            }
        });
    }

    /** Ends it before the draw. Unless a person did that, its entrants are told why, and a weekly one comes again. */
    void closeSignUp(Tx tx, Tournament tournament, Tournament.State state) {
        Tournament closed = TournamentRepository.move(tx, tournament, state);
        boolean cancelled = state == Tournament.State.CANCELLED;
        presenter.expiry().cancel(tx, closed.id());
        listener.ended(tx, closed.id());
        presenter.update(tx, closed, cancelled ? Urgency.REPLY : Urgency.MINOR);
        Schedule schedule = closed.plan().schedule();
        if (closed.due().isPresent() && !cancelled) {
            presenter.tellEntrants(tx, closed, words -> SignUpCard.whyClosed(words, closed));
        }
        if (schedule != null && !cancelled) {
            if (state == Tournament.State.MISSED && schedule.weekly()) {
                openNext(tx, closed, schedule.nextAfterMissed(tx.calendar()));
            } else if (schedule.repeatsIfUnplayed()) {
                openNext(tx, closed, schedule.next(tx.calendar(), false));
            }
        }
        TournamentRepository.replaceEntrants(tx, closed.id(), List.of());
        wakeNextInLine(tx, closed);
    }

    /** Later weeks have no opener, so that no name is carried along for ever. */
    private void openNext(Tx tx, Tournament last, Schedule schedule) {
        Tournament next = new Tournament(
                services.newId(),
                last.group(),
                last.room(),
                last.direct(),
                Tournament.State.SIGNUP,
                null,
                tx.now(),
                last.plan().on(schedule),
                null);
        open(tx, next, presenter.home(tx, last));
    }

    /** Someone who has been forgotten loses each pair as it comes up, unless to another such. */
    private static Bracket afterWalkovers(Tx tx, Tournament tournament, List<Optional<Entrant>> entrants) {
        Bracket bracket = TournamentRepository.bracket(tx, tournament.id());
        for (int pair : bracket.waiting()) {
            PerSeat<Integer> rivals = bracket.rivals(pair);
            boolean blueGone = entrants.get(rivals.blue()).isEmpty();
            if (blueGone || entrants.get(rivals.red()).isEmpty()) {
                TournamentRepository.decide(
                        tx,
                        new MatchOrigin(tournament.id(), pair),
                        PairResult.walkover(blueGone ? rivals.red() : rivals.blue()));
                return afterWalkovers(tx, tournament, entrants);
            }
        }
        return bracket;
    }

    private void load(Tx tx, PerSeat<Entrant> rivals) {
        players.results().load(tx, rivals.red().id(), rivals.blue().id());
        for (Seat seat : Seat.values()) {
            chats.load(tx, Place.directWith(rivals.of(seat).id()));
        }
    }

    private Match make(Tx tx, Tournament tournament, int pair, PerSeat<Entrant> rivals) {
        ResolvedOptions rules = tournament.plan().rules();
        MatchOrigin origin = new MatchOrigin(tournament.id(), pair);
        MatchPolicy terms = players.results()
                .withRating(tx, TERMS, rules, rivals.red().id(), rivals.blue().id());
        PerSeat<Player> seated = PerSeat.from(seat -> rivals.of(seat).player());
        Setup setup = new Setup(services.newId(), rules, terms, seated, tournament.group(), origin.code());
        TournamentRepository.begin(tx, origin, setup.id());
        return Match.gathering(setup, matches.deal(rules), Set.of(), tx.now());
    }

    private Placement ownCard(Tx tx, PerSeat<Entrant> rivals, Seat seat) {
        Entrant entrant = rivals.of(seat);
        Place direct = Place.directWith(entrant.id());
        return new Placement.Post(CardTarget.open(
                direct, SeatViews.own(seat), chats.wordsIn(tx, direct, Languages.forTag(entrant.language()))));
    }
}
