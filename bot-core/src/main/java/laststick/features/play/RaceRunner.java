package laststick.features.play;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import laststick.features.game.TablePresence;
import laststick.platform.Event;
import laststick.rules.match.IllegalMove;
import laststick.rules.match.Match;
import laststick.rules.match.MoveResult;
import laststick.rules.match.Phase;
import laststick.rules.match.RaceRules;
import laststick.rules.match.Seat;
import laststick.rules.match.ShownTimes;
import laststick.rules.nim.Move;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.DeadlineGate;
import org.jspecify.annotations.Nullable;

/** Runs a duel's races: notes who has been shown what, acts when a race's timer rings, and restarts one after a break. */
record RaceRunner(
        ViewService views,
        DeadlineGate gate,
        MatchWriter writer,
        MatchService matches,
        TablePresence presence,
        Summons summons,
        boolean pauses) {
    /** Between the last "get ready" and the rows. */
    private static final Duration PAUSE = Duration.ofMillis(1500);

    /** How long a page has to say that it is ready for the rows. It may first act out the end of a board, or reconnect. */
    private static final Duration PAGE_GETS_READY = Duration.ofSeconds(10);

    /** How long a page has to say that it shows the rows. */
    private static final Duration PAGE_SHOWS_ROWS = Duration.ofSeconds(3);

    /** Notes that these seats have been shown the match as it stands, and returns it. */
    Match shown(Tx tx, Match match, Predicate<Seat> seats, Instant at) {
        if (!match.isRacing() && !match.isPreparing()) {
            return match;
        }
        Instant from = pauses && match.isPreparing() ? at.plus(PAUSE) : at;
        Match noted = match;
        for (Seat seat : Seat.values()) {
            Optional<Duration> wait = seats.test(seat) ? Optional.of(Duration.ZERO) : longestWait(tx, match, seat);
            if (wait.isPresent()) {
                noted = RaceRules.shown(noted, seat, from.plus(wait.get()));
            }
        }
        if (!noted.equals(match)) {
            writer.save(tx, match, noted);
        }
        return noted;
    }

    /** One of the match's cards can no longer be reached, so whoever still has one stops waiting for it. */
    void cardLost(Tx tx, Match match) {
        if (views.of(tx, match.id()).stream().anyMatch(view -> view.isLive() && SeatViews.isPlayedOn(view))) {
            shown(tx, match, seat -> false, tx.now());
        }
    }

    /** The bot does not race a player who has left the table. A card cannot tell when they are back, so it asks for Ready. */
    void left(Tx tx, Match match) {
        if (!match.setup().againstBot() || !(match.isRacing() || match.isPreparing())) {
            return;
        }
        boolean hasCard = hasCard(tx, match);
        boolean waitsAlready = !hasCard
                && match.phase() instanceof Phase.Preparing preparing
                && preparing.seen().of(Seat.RED).isEmpty();
        if (!waitsAlready) {
            matches.advance(tx, match, races(tx).callOff(match, hasCard));
        }
    }

    private boolean hasCard(Tx tx, Match match) {
        return SeatViews.liveViewOf(views.of(tx, match.id()), Seat.RED).isPresent();
    }

    /** A player's try for the first move, made on this card if on any. */
    void enter(Request request, Match match, Seat seat, Move move, @Nullable View card) {
        Tx tx = request.tx();
        boolean anyPage = request.act() instanceof Event.Tap
                || match.setup().players().both().stream().anyMatch(any -> presence.has(match.id(), any));
        if (isPlayedApart(tx, match, anyPage) && wasInterrupted(tx, match)) {
            restart(tx, match);
            request.tell("duel.restarted");
            return;
        }
        // A press on a shared card proves that both can see it, whatever the platform has confirmed so far.
        boolean shared = card != null && card.audience() == Audience.EVERYONE;
        ShownTimes known = ((Phase.Racing) match.phase()).seen();
        Match seen = shown(
                tx,
                match,
                any -> shared && known.of(any).isEmpty(),
                match.turn().since());
        MoveResult step = matches.turns(tx).move(seen, seat, move);
        if (!(step instanceof Match next)) {
            request.tell(words -> new MatchText(match, words).refusal((IllegalMove) step));
        } else if (next.isRacing()) {
            writer.save(tx, seen, next);
            request.tell("duel.held", move.code());
        } else {
            Match after = matches.advance(tx, seen, next);
            request.reply().confirmIfSlow(() -> Toasts.of(request.ownWords(), seen, next, after));
        }
    }

    /** Waits to hear from each player's platform first, so that a press made in time gets in. */
    void onDue(Tx tx, Match match, Instant due) {
        List<String> platforms = platformsOf(tx, match);
        Runnable proceed = () -> {
            if (match.setup().againstBot()
                    && !hasCard(tx, match)
                    && !presence.has(match.id(), match.setup().players().of(Seat.RED))) {
                // A restart closes pages without a word.
                left(tx, match);
            } else if (match.isRacing() && wasInterrupted(tx, match)) {
                restart(tx, match);
            } else {
                matches.advance(tx, match, races(tx).proceed(match));
            }
            writer.find(tx, match.id()).ifPresent(after -> writer.setTimer(tx, after));
        };
        gate.onceHeard(
                tx,
                MatchWriter.OWNER,
                match.id(),
                platforms.get(0),
                due,
                () -> gate.onceHeard(
                        tx, MatchWriter.OWNER, match.id(), platforms.get(platforms.size() - 1), due, proceed));
    }

    /**
     * One platform keeps presses while the bot is away and the other drops them, a page sends its own again, and one card may
     * never have arrived. Who had a page open is not stored, so wherever a table is served anyone may have.
     */
    void afterStart(Tx tx, List<Match> racing) {
        matches.readTogether(tx, racing.stream().map(Match::id).toList());
        racing.stream()
                .filter(match -> isPlayedApart(tx, match, presence.isServed()))
                .forEach(match -> restart(tx, match));
    }

    private void restart(Tx tx, Match match) {
        Match again = races(tx).restart(match);
        if (again.isRacing()) {
            writer.save(tx, match, again);
        } else {
            matches.advance(tx, match, again);
        }
    }

    private boolean wasInterrupted(Tx tx, Match match) {
        Instant since = match.setup().againstBot() && match.phase() instanceof Phase.Racing race
                ? race.seen().of(Seat.RED).orElse(tx.now())
                : match.turn().since();
        return platformsOf(tx, match).stream()
                .anyMatch(platform -> gate.upSince(tx, platform).isAfter(since));
    }

    /** Whether two people race by different ways, so that a break may cost one more than the other. */
    private boolean isPlayedApart(Tx tx, Match match, boolean anyPage) {
        return !match.setup().againstBot()
                && !match.setup().atOneScreen()
                && (anyPage
                        || views.of(tx, match.id()).stream()
                                        .filter(SeatViews::isPlayedOn)
                                        .count()
                                > 1);
    }

    /**
     * How long until a seat without a card counts as shown anyway. With no bound, blocking the bot or leaving a page open would
     * stall a lost match. There is none for a seat with a card, for one that is yet to come for the first board, for
     * one that is sent for and so has a limit, or against the bot, which can wait.
     */
    private Optional<Duration> longestWait(Tx tx, Match match, Seat seat) {
        List<View> cards = views.of(tx, match.id());
        if (match.setup().againstBot()
                || SeatViews.liveViewOf(cards, seat).isPresent()
                || summons.isNeeded(tx, match, seat)) {
            return Optional.empty();
        }
        Duration forPage = match.isPreparing() ? PAGE_GETS_READY : PAGE_SHOWS_ROWS;
        if (presence.has(match.id(), match.setup().players().of(seat))) {
            return Optional.of(forPage);
        }
        boolean hasCome = !match.boards().isEmpty()
                || SeatViews.playsAtTableAlone(match, cards, seat)
                || cards.stream().anyMatch(view -> SeatViews.serves(view, seat));
        boolean mayBeReconnecting =
                gate.upSince(tx, TablePresence.PLATFORM).plus(PAGE_GETS_READY).isAfter(tx.now());
        return Optional.of(mayBeReconnecting ? forPage : Duration.ZERO).filter(unused -> hasCome);
    }

    private RaceRules races(Tx tx) {
        return new RaceRules(tx.now(), matches.turns(tx).random());
    }

    /** Someone without a card can only be playing at the table. */
    private List<String> platformsOf(Tx tx, Match match) {
        List<View> cards = views.of(tx, match.id());
        return Arrays.stream(Seat.values())
                .filter(seat -> !match.setup().isBot(seat))
                .map(seat -> SeatViews.liveViewOf(cards, seat)
                        .map(card -> card.place().platform())
                        .orElse(TablePresence.PLATFORM))
                .toList();
    }
}
