package laststick.features.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.View;

/** Tells which of a match's messages a player plays on. */
public final class SeatViews {
    private SeatViews() {}

    /** The audience of a card that is one player's own. */
    public static Audience own(Seat seat) {
        return seat == Seat.RED ? Audience.RED : Audience.BLUE;
    }

    /** Whether one of a match's views is for both its players. */
    public static boolean hasSharedCard(List<View> views) {
        return views.stream().anyMatch(view -> view.audience() == Audience.EVERYONE);
    }

    static boolean serves(View view, Seat seat) {
        return view.audience() == Audience.EVERYONE || view.audience() == own(seat);
    }

    static boolean isPlayedOn(View view) {
        return view.audience() != Audience.ONLOOKERS;
    }

    /** Whether the player has a card of their own in their direct message. */
    static boolean playsDirect(List<View> views, Seat seat) {
        return views.stream()
                .anyMatch(view -> view.isLive()
                        && view.audience() == own(seat)
                        && view.place().isDirect());
    }

    /** Whether the player has taken part without ever having had a card. */
    static boolean playsAtTableAlone(Match match, List<View> views, Seat seat) {
        List<View> cards = views.stream().filter(view -> serves(view, seat)).toList();
        // A duel's rows are not dealt until someone who has asked for no card has come to the table.
        boolean wasDealtIn = cards.isEmpty()
                && match.options().duel()
                && (match.isRacing() || !match.boards().isEmpty());
        return cards.stream().allMatch(view -> view.address() == null)
                && (match.movedBy(seat) || match.hasAgreed(seat) || wasDealtIn);
    }

    /** Where a player is most likely looking: at their own card, else at the shared one. */
    static Optional<View> liveViewOf(List<View> views, Seat seat) {
        return views.stream()
                .filter(view -> view.isLive() && serves(view, seat))
                .min(Comparator.comparing(view -> view.audience() == Audience.EVERYONE));
    }
}
