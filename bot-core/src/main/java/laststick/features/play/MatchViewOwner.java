package laststick.features.play;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import laststick.features.game.TablePresence;
import laststick.features.game.TurnClock;
import laststick.platform.Place;
import laststick.rules.match.Deadline;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewOwner;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Uptime;

/** Redraws a match's card when delivery asks, lights the fuse once it is shown, and copes with one that is not. */
record MatchViewOwner(
        ViewService views,
        MatchWriter writer,
        MatchPresenter presenter,
        MatchService matches,
        TurnClock clock,
        RaceRunner races,
        TablePresence presence,
        Summons summons)
        implements ViewOwner {
    @Override
    public Optional<CardUpdate> draw(Tx tx, View view) {
        return writer.find(tx, view.subject()).map(match -> presenter.drawing(tx, match, view, Urgency.MOVE));
    }

    @Override
    public Predicate<String> mayBeOpenIn(Tx tx, Place chat) {
        return Set.copyOf(writer.liveWithCardIn(tx, chat))::contains;
    }

    @Override
    public void load(Tx tx, String subject) {
        writer.load(tx, subject);
    }

    @Override
    public boolean isOpen(Tx tx, String subject) {
        return writer.find(tx, subject).filter(match -> !match.isOver()).isPresent();
    }

    @Override
    public void shown(Tx tx, View view, Instant at) {
        writer.find(tx, view.subject())
                .map(match -> SeatViews.isPlayedOn(view)
                        ? races.shown(tx, match, seat -> SeatViews.serves(view, seat), at)
                        : match)
                .ifPresent(match -> startLimits(tx, match, seat -> SeatViews.serves(view, seat), at));
        clock.shown(tx, view, at);
    }

    @Override
    public void lost(Tx tx, View view, boolean forGood) {
        writer.find(tx, view.subject()).filter(match -> !match.isOver()).ifPresent(match -> {
            boolean neverSeen = view.address() == null && !anyoneHasMoved(match);
            // Terms with a turn limit promise a winner, and that limit will find one.
            boolean mayDrop = match.setup().terms().turnLimit() == null && !goesOnAtTable(match);
            if ((forGood || neverSeen)
                    && mayDrop
                    && views.of(tx, match.id()).stream().noneMatch(View::isLive)) {
                matches.close(tx, match, Ending.DROPPED);
            } else {
                pauseIfMoverIsCutOff(tx, match);
            }
        });
    }

    /** The match stays, even if it was never seen: its players have been told how to get it back. */
    @Override
    public void refused(Tx tx, View view) {
        writer.find(tx, view.subject()).ifPresent(match -> pauseIfMoverIsCutOff(tx, match));
    }

    /** A card that came late has moved the limit that the rival's card shows. */
    void startLimits(Tx tx, Match match, Predicate<Seat> seats, Instant at) {
        Match seen = writer.noteSeen(tx, match, seats, at);
        if (Deadline.limitOf(match).isPresent()
                && !seen.equals(match)
                && at.isAfter(match.turn().since().plus(Uptime.WORTH_A_REDRAW))) {
            views.of(tx, match.id()).stream()
                    .filter(view -> SeatViews.isPlayedOn(view)
                            && Arrays.stream(Seat.values())
                                    .filter(seats)
                                    .noneMatch(seat -> SeatViews.serves(view, seat)))
                    .forEach(view -> views.redrawWhenFree(tx, view));
        }
    }

    /** The limits run without a card that will never come, or blocking the bot would stall a tournament. */
    private void pauseIfMoverIsCutOff(Tx tx, Match before) {
        races.cardLost(tx, before);
        List<View> known = views.of(tx, before.id());
        Match match = writer.find(tx, before.id()).orElseThrow();
        summons.sendWhereNeeded(tx, match);
        startLimits(
                tx,
                match,
                seat -> SeatViews.liveViewOf(known, seat).isEmpty() && !summons.isOnItsWay(tx, match, seat),
                tx.now());
        if (clock.lost(tx, before.id())) {
            views.of(tx, before.id()).stream()
                    .filter(SeatViews::isPlayedOn)
                    .forEach(other -> views.redrawWhenFree(tx, other));
        }
    }

    /** Friends who have met there need no card. */
    private boolean goesOnAtTable(Match match) {
        return !match.setup().againstBot()
                && match.setup().players().both().stream()
                        .anyMatch(player -> presence.has(match.id(), player)
                                || (player instanceof Player.Human human
                                        && !human.id().hasChat()));
    }

    private static boolean anyoneHasMoved(Match match) {
        return match.movedBy(Seat.RED) || (!match.setup().againstBot() && match.movedBy(Seat.BLUE));
    }
}
