package laststick.features.play;

import java.util.List;
import laststick.platform.Place;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Posts a match's card again where a player is now, and retires the old one. */
record CardReposter(ViewService views, MatchWriter writer, GroupMatchIndex groups, Summons summons) {

    /** A shared card elsewhere stays, even in another channel: the rival plays on it, and may not be able to see this one. */
    void post(Request request, Match match, Seat seat) {
        Tx tx = request.tx();
        if (summons.covers(tx, match) && !SeatViews.hasSharedCard(views.of(tx, match.id()))) {
            views.redraw(tx, addPrivate(request, match, seat));
            return;
        }
        Place here = request.place();
        boolean alone = match.setup().againstBot();
        boolean seenByAll = !request.act().interaction().privateOnly();
        CardTarget target = match.has(MatchFlag.PRACTICE)
                ? request.ownTarget(SeatViews.own(seat))
                : request.openTarget(SeatViews.own(seat));
        for (View view : views.of(tx, match.id())) {
            boolean inSight = view.isLive() ? view.place().sameRoomAs(here) : view.isIn(here);
            boolean sharedHere = view.audience() == Audience.EVERYONE && inSight && seenByAll;
            // Moving it would take the rows from under the rival's finger, so this player gets a second card for now.
            boolean stays = sharedHere && view.isLive() && match.isRacing() && !alone;
            if (sharedHere) {
                // It keeps its language, which one player must not be able to change for both.
                target = new CardTarget(
                        here,
                        stays ? SeatViews.own(seat) : Audience.EVERYONE,
                        view.target().language(),
                        target.privately());
            }
            if ((sharedHere && !stays)
                    || view.audience() == SeatViews.own(seat)
                    || (alone && SeatViews.isPlayedOn(view))) {
                views.retire(tx, view);
            }
        }
        // A new message would notify them again.
        Match quiet = match.with(seat, side -> side.withCall(false));
        if (target.audience() == Audience.EVERYONE) {
            quiet = quiet.with(seat.rival(), side -> side.withCall(false));
        }
        if (!quiet.equals(match)) {
            writer.save(tx, match, quiet);
        }
        views.redraw(tx, views.add(tx, MatchWriter.OWNER, match.id(), target));
        groups.cardsMoved(tx, match);
    }

    /** Retires the player's own card, and returns a new one that has yet to be drawn. */
    View addPrivate(Request request, Match match, Seat seat) {
        Tx tx = request.tx();
        views.of(tx, match.id()).stream()
                .filter(view -> view.audience() == SeatViews.own(seat))
                .forEach(view -> views.retire(tx, view));
        View card = views.add(tx, MatchWriter.OWNER, match.id(), request.ownTarget(SeatViews.own(seat)));
        groups.cardsMoved(tx, match);
        return card;
    }

    /** After a race, a card that was posted beside the shared one takes its place. */
    static void finishMove(Tx tx, ViewService views, Match match) {
        List<View> open = views.of(tx, match.id()).stream()
                .filter(view -> view.isLive()
                        && SeatViews.isPlayedOn(view)
                        && !view.target().privately())
                .toList();
        for (View shared : open) {
            List<View> beside = open.stream()
                    .filter(view ->
                            view.audience() != Audience.EVERYONE && view.place().sameRoomAs(shared.place()))
                    .toList();
            if (shared.audience() == Audience.EVERYONE && !beside.isEmpty()) {
                views.retire(tx, shared);
                beside.stream().skip(1).forEach(view -> views.retire(tx, view));
                views.handOver(tx, beside.get(0), MatchWriter.OWNER, match.id(), Audience.EVERYONE);
                return;
            }
        }
    }
}
