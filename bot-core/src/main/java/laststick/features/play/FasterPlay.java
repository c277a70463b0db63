package laststick.features.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import laststick.features.game.TablePresence;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Takes a player from a group's card or signpost to a card of their own in the direct message. */
record FasterPlay(
        ViewService views, MatchWriter writer, MatchPresenter presenter, CardReposter reposts, TablePresence presence) {
    static final String FEATURE = "faster";

    /** Nothing changes until they arrive, since the bot cannot write to someone who has never started it. */
    void press(Request request, ButtonData data) {
        asPlayer(
                request,
                data.id(),
                (match, seat) -> presenter
                        .linkTo(match, request.place())
                        .ifPresentOrElse(
                                link -> request.leadTo(link, "crowded.link"), () -> request.tell("button.unknown")));
    }

    /** Someone has followed a match's link. */
    void arrive(Request request, String matchId) {
        asPlayer(request, matchId, (match, seat) -> {
            Tx tx = request.tx();
            List<View> all = views.of(tx, matchId);
            List<View> inGroups = all.stream()
                    .filter(view -> view.isLive()
                            && view.place().isGroup()
                            && view.isSeenByAChat()
                            && SeatViews.serves(view, seat))
                    .toList();
            // The way here costs no time. That holds only once, or going to and fro would keep a fuse from burning out.
            boolean refills = !inGroups.isEmpty()
                    && match.toAct().equals(Optional.of(seat))
                    && match.turn().fuseUntil() != null
                    && !views.everHad(tx, matchId, SeatViews.own(seat));
            Match arrived = refills ? match.with(match.turn().withFuse(null)) : match;
            if (refills) {
                writer.save(tx, match, arrived);
            }
            List<View> left = inGroups.stream()
                    .filter(view -> !isNeededBy(match, seat.rival(), view, all))
                    .toList();
            left.forEach(view -> views.handOver(tx, view, MatchWriter.OWNER, matchId, Audience.ONLOOKERS));
            reposts.post(request, arrived, seat);
            // A card that stays gets Play faster for the rival, and the fuse's new end.
            List<String> changed = inGroups.stream().map(View::id).toList();
            views.of(tx, matchId).stream()
                    .filter(view -> changed.contains(view.id()))
                    .forEach(view -> views.redrawWhenFree(tx, view));
        });
    }

    /** Whether every person in the match plays in their direct message. */
    static boolean allHaveLeft(Match match, List<View> views) {
        return Arrays.stream(Seat.values())
                .allMatch(seat -> match.setup().isBot(seat) || SeatViews.playsDirect(views, seat));
    }

    private static boolean isNeededBy(Match match, Seat seat, View card, List<View> all) {
        return SeatViews.serves(card, seat) && !match.setup().isBot(seat) && !SeatViews.playsDirect(all, seat);
    }

    private void asPlayer(Request request, String matchId, BiConsumer<Match, Seat> action) {
        Match match = writer.find(request.tx(), matchId)
                .filter(found -> !found.isOver())
                .orElse(null);
        if (match == null) {
            request.tell("refusal.over");
            return;
        }
        match.setup()
                .seatOf(request.personId())
                .ifPresentOrElse(seat -> action.accept(match, seat), () -> turnAway(request, match));
    }

    /** An onlooker who has come all the way can at least watch. */
    private void turnAway(Request request, Match match) {
        Text why = request.ownWords().text("refusal.onlooker", new MatchText(match, request.ownWords()).pairing());
        if (request.act().isTouch()) {
            request.reply().tell(why);
        } else {
            request.reply()
                    .say(Card.of(
                            why,
                            ButtonRow.of(presence.button(match.id(), request.ownTarget(Audience.ONLOOKERS)).stream()
                                    .toList())));
        }
    }
}
