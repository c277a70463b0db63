package laststick.features.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.game.TablePresence;
import laststick.rules.match.Deadline;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.store.Tx;

/**
 * Sends for a player who is awaited and has no card. A private card can be posted only in answer to its player, and edited
 * only for a while after, so there is no other way to show them their turn.
 */
public final class Summons {
    /** What a feature implements to have the players of its matches sent for. Such a match needs a turn limit. */
    public interface Caller {
        boolean covers(Tx tx, Match match);

        /** Mentions the player, once a step, and then tells {@link PrivateCards#called}. */
        void call(Tx tx, Match match, Seat seat);

        /** Whether the mention for this step has yet to be posted. */
        boolean isOnItsWay(Tx tx, Match match, Seat seat);
    }

    private final ViewService views;
    private final TablePresence presence;
    private final List<Caller> callers = new ArrayList<>();

    Summons(ViewService views, TablePresence presence) {
        this.views = views;
        this.presence = presence;
    }

    void add(Caller caller) {
        callers.add(caller);
    }

    boolean covers(Tx tx, Match match) {
        return callerOf(tx, match).isPresent();
    }

    /** Whether the player can see the match only by asking for a card. */
    boolean isNeeded(Tx tx, Match match, Seat seat) {
        return SeatViews.liveViewOf(views.of(tx, match.id()), seat).isEmpty()
                && !presence.has(match.id(), match.setup().players().of(seat))
                && covers(tx, match);
    }

    /** For a new step, or a card that has just been lost. */
    void sendWhereNeeded(Tx tx, Match match) {
        if (!match.isOver() && match.setup().terms().turnLimit() != null) {
            Deadline.yetToSee(match).stream()
                    .filter(seat -> isNeeded(tx, match, seat))
                    .forEach(seat -> send(tx, match, seat));
        }
    }

    void send(Tx tx, Match match, Seat seat) {
        callerOf(tx, match).ifPresent(caller -> caller.call(tx, match, seat));
    }

    boolean isOnItsWay(Tx tx, Match match, Seat seat) {
        return isNeeded(tx, match, seat) && callerOf(tx, match).orElseThrow().isOnItsWay(tx, match, seat);
    }

    private Optional<Caller> callerOf(Tx tx, Match match) {
        return callers.stream().filter(caller -> caller.covers(tx, match)).findFirst();
    }
}
