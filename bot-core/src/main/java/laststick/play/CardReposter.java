package laststick.play;

import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.delivery.Spot;
import laststick.delivery.View;
import laststick.delivery.Views;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.match.Term;
import laststick.routing.Request;
import laststick.store.Tx;

/** Posts a match's card again where a player is now, and retires the old one. */
record CardReposter(Views views, MatchRepository repository, GroupLists groups) {

    /** A shared card elsewhere stays, even in another channel: the rival plays on it, and may not be able to see this one. */
    void post(Request request, Match match, Seat seat) {
        Tx tx = request.tx();
        Place here = request.place();
        boolean alone = match.setup().againstBot();
        boolean seenByAll = !request.act().interaction().privateOnly();
        Spot spot = match.has(Term.PRACTICE) ? request.ownSpot(Seating.own(seat)) : request.openSpot(Seating.own(seat));
        for (View view : views.of(tx, match.id())) {
            boolean inSight = view.isLive() ? view.place().sameRoomAs(here) : view.isIn(here);
            boolean sharedHere = view.audience() == Audience.EVERYONE && inSight && seenByAll;
            if (sharedHere) {
                // It keeps its language, which one player must not be able to change for both.
                spot = new Spot(here, Audience.EVERYONE, view.spot().language(), spot.privately());
            }
            if (sharedHere || view.audience() == Seating.own(seat) || (alone && Seating.isPlayedOn(view))) {
                views.retire(tx, view);
            }
        }
        // A new message would notify them again.
        Match quiet = match.with(seat, side -> side.withCall(false));
        if (spot.audience() == Audience.EVERYONE) {
            quiet = quiet.with(seat.rival(), side -> side.withCall(false));
        }
        if (!quiet.equals(match)) {
            repository.save(tx, match, quiet);
        }
        views.redraw(tx, views.add(tx, MatchRepository.OWNER, match.id(), spot));
        groups.cardsMoved(tx, match);
    }

    /** Someone has followed the link on a crowded group's signpost. */
    void follow(Request request, String matchId) {
        Match match = repository
                .find(request.tx(), matchId)
                .filter(found -> !found.isOver())
                .orElse(null);
        if (match == null) {
            request.tell("refusal.over");
            return;
        }
        match.setup()
                .seatOf(request.personId())
                .ifPresentOrElse(
                        seat -> post(request, match, seat),
                        () -> request.tell(
                                words -> words.text("refusal.onlooker", new MatchWords(match, words).pairing())));
    }
}
