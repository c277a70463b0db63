package laststick.features.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.features.game.TablePresence;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.delivery.ViewService;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** Decides what each view of a match is to show, and how urgently. */
final class MatchPresenter {
    /** The name of the link that brings a player's own card to their direct message. */
    static final String LINK = "match";

    private final Delivery delivery;
    private final ViewService views;

    private final TablePresence presence;
    private final MatchLimits limits;
    private final Admission admission;
    private final boolean flourishes;
    private final List<CardExtras.Decorator> decorators = new ArrayList<>();

    MatchPresenter(
            Delivery delivery, TablePresence presence, MatchLimits limits, Admission admission, boolean flourishes) {
        this.delivery = delivery;
        this.views = delivery.views();

        this.presence = presence;
        this.limits = limits;
        this.admission = admission;
        this.flourishes = flourishes;
    }

    void addExtras(CardExtras.Decorator source) {
        decorators.add(source);
    }

    /**
     * Shows where a match has got to.
     *
     * @param before null if it has just opened
     * @param trail the states since then, in order
     */
    void show(Tx tx, @Nullable Match before, List<Match> trail) {
        Match match = trail.get(trail.size() - 1);
        boolean onlyLifted = before != null && before.step() == match.step() && match.isPlaying();
        // While the players are at the table, the card follows as the allowance has room. It still shows the result.
        boolean unread = !match.isOver()
                && presence.hasAll(match.id(), match.setup().players().both());
        if (match.isRacing()) {
            views.showTogether(tx, match.id());
        } else if (before != null && before.isRacing()) {
            CardReposter.finishMove(tx, views, match);
        }
        for (View view : views.of(tx, match.id())) {
            if (SeatViews.isPlayedOn(view)) {
                List<CardUpdate.Frame> frames = flourishes && !onlyLifted
                        ? MatchAnimations.between(before, trail, state -> cardOf(tx, state, view))
                        : List.of();
                Urgency urgency = onlyLifted || unread ? Urgency.MINOR : Urgency.MOVE;
                views.show(tx, view, drawing(tx, match, view, urgency, frames));
            } else if (before == null) {
                views.show(tx, view, forOnlookers(tx, match, view));
            } else if (match.isOver() && !before.isOver() && view.isLive()) {
                // The signpost has long scrolled away, and an edit of it would tell nobody.
                views.retire(tx, view);
                views.show(
                        tx, views.add(tx, MatchWriter.OWNER, match.id(), view.target()), forOnlookers(tx, match, view));
            }
        }
    }

    Optional<String> linkTo(Match match, Place from) {
        return delivery.directLink(from, LINK + "_" + match.id());
    }

    void ring(Tx tx, Match match, View view, Move hint) {
        if (flourishes) {
            List<CardUpdate.Frame> ring = MatchAnimations.ring(cardOf(tx, match, view), hint);
            views.show(tx, view, drawing(tx, match, view, Urgency.MINOR, ring));
        }
    }

    /** The card as things stand, without flourishes. */
    CardUpdate drawing(Tx tx, Match match, View view, Urgency urgency) {
        return SeatViews.isPlayedOn(view)
                ? drawing(tx, match, view, urgency, List.of())
                : forOnlookers(tx, match, view);
    }

    private CardUpdate drawing(Tx tx, Match match, View view, Urgency urgency, List<CardUpdate.Frame> frames) {
        CardUpdate drawing = CardUpdate.of(cardOf(tx, match, view)::at, urgency, frames);
        if (mayLag(match, view)) {
            Button faster = ButtonData.of(FasterPlay.FEATURE, match.id(), 0)
                    .button(view.target().words().plain("button.faster"), "go");
            List<View> all = views.of(tx, match.id());
            boolean rivalHasLeft = SeatViews.playsDirect(all, Seat.RED) || SeatViews.playsDirect(all, Seat.BLUE);
            drawing =
                    drawing.offering(new CardUpdate.WayOut(faster, rivalHasLeft || opensInABusyGroup(tx, match, view)));
        }
        // Or each /play that seemed to do nothing would hold one of the player's places.
        return match.setup().againstBot() && !match.movedBy(Seat.RED)
                ? drawing.posted(CardUpdate.Posting.BRIEFLY)
                : drawing;
    }

    private boolean mayLag(Match match, View view) {
        return !match.isOver() && view.place().isGroup() && delivery.isRationed(view.place());
    }

    /** From the first move on, the lag itself decides, so that no move has to count the group's games. */
    private boolean opensInABusyGroup(Tx tx, Match match, View view) {
        return mayLag(match, view)
                && !match.movedBy(Seat.RED)
                && (match.setup().againstBot() || !match.movedBy(Seat.BLUE))
                && admission.wouldLag(tx, view.place(), match.options(), true);
    }

    CardExtras extrasAtTable(Tx tx, Match match, Words words, boolean watches) {
        Place page = new Place(TablePresence.PLATFORM, Place.Kind.DIRECT, "", "");
        return extrasOf(tx, match, CardTarget.open(page, watches ? Audience.ONLOOKERS : Audience.EVERYONE, words));
    }

    private CardExtras extrasOf(Tx tx, Match match, CardTarget target) {
        CardExtras extras = CardExtras.NONE;
        for (CardExtras.Decorator source : decorators) {
            extras = extras.and(source.of(tx, match, target));
        }
        return extras;
    }

    private MatchCard cardOf(Tx tx, Match match, View view) {
        boolean moverCutOff = match.fuse().isPresent()
                && !presence.has(
                        match.id(), match.setup().players().of(match.toAct().orElseThrow()))
                && SeatViews.liveViewOf(views.of(tx, match.id()), match.toAct().orElseThrow())
                        .isEmpty();
        Text offer = opensInABusyGroup(tx, match, view) ? view.target().words().text("crowded.offer") : Text.EMPTY;
        return new MatchCard(
                match,
                view.target(),
                extrasOf(tx, match, view.target()).and(new CardExtras(Text.EMPTY, offer, List.of())),
                presence.button(match.id(), view.target()),
                moverCutOff,
                limits.forfeitOnCard(tx, match).orElse(null),
                delivery.has(view.place(), Abilities.Trait.STILL_CLOCKS));
    }

    /** A signpost while the match goes on, and then its result. */
    private CardUpdate forOnlookers(Tx tx, Match match, View view) {
        Words words = view.target().words();
        MatchText said = new MatchText(match, words);
        CardExtras extras = extrasOf(tx, match, view.target());
        ButtonRow added = ButtonRow.of(extras.buttons());
        if (match.isOver()) {
            return CardUpdate.of(
                    Card.of(Text.lines(said.score(), said.series(), ResultLines.of(said)), added), Urgency.REPLY);
        }
        List<Button> link = linkTo(match, view.place()).stream()
                .map(url -> Button.link(words.plain("crowded.link"), url))
                .toList();
        boolean moved = FasterPlay.allHaveLeft(match, views.of(tx, match.id()));
        Text text = Text.paragraphs(
                Text.lines(said.call(view.target()), said.heading(), said.score(), said.series()),
                words.text(moved ? "crowded.moved" : "crowded.note"),
                extras.note());
        return CardUpdate.of(
                Card.of(
                        text,
                        ButtonRow.of(link),
                        ButtonRow.of(presence.button(match.id(), view.target()).stream()
                                .toList()),
                        added),
                Urgency.MOVE);
    }
}
