package laststick.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.chat.Abilities;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Place;
import laststick.chat.Text;
import laststick.delivery.Delivery;
import laststick.delivery.Drawing;
import laststick.delivery.Spot;
import laststick.delivery.Urgency;
import laststick.delivery.View;
import laststick.delivery.Views;
import laststick.match.Match;
import laststick.match.Seat;
import laststick.nim.Move;
import laststick.store.Tx;
import laststick.text.Words;
import org.jspecify.annotations.Nullable;

/** Decides what each view of a match is to show, and how urgently. */
final class MatchPresenter {
    /** The name of the link that brings a player's own card to their direct message. */
    static final String LINK = "match";

    private final Delivery delivery;
    private final Views views;

    private final TablePresence presence;
    private final MatchLimits limits;
    private final boolean flourishes;
    private final List<Trim.Source> trims = new ArrayList<>();

    MatchPresenter(Delivery delivery, TablePresence presence, MatchLimits limits, boolean flourishes) {
        this.delivery = delivery;
        this.views = delivery.views();

        this.presence = presence;
        this.limits = limits;
        this.flourishes = flourishes;
    }

    void addTrim(Trim.Source source) {
        trims.add(source);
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
        boolean unread = !match.isOver() && presence.hasEveryone(match);
        if (match.isRacing()) {
            views.showTogether(tx, match.id());
        } else if (before != null && before.isRacing()) {
            CardReposter.finishMove(tx, views, match);
        }
        for (View view : views.of(tx, match.id())) {
            if (Seating.isPlayedOn(view)) {
                List<Drawing.Frame> frames = flourishes && !onlyLifted
                        ? Flourishes.between(before, trail, state -> cardOf(tx, state, view))
                        : List.of();
                Urgency urgency = onlyLifted || unread ? Urgency.MINOR : Urgency.MOVE;
                views.show(tx, view, drawing(tx, match, view, urgency, frames));
            } else if (before == null) {
                views.show(tx, view, forOnlookers(match, view));
            } else if (match.isOver() && !before.isOver() && view.isLive()) {
                // The signpost has long scrolled away, and an edit of it would tell nobody.
                views.retire(tx, view);
                views.show(
                        tx, views.add(tx, MatchRepository.OWNER, match.id(), view.spot()), forOnlookers(match, view));
            }
        }
    }

    Optional<String> linkTo(Match match, Place from) {
        return delivery.directLink(from, LINK + "_" + match.id());
    }

    void ring(Tx tx, Match match, View view, Move hint) {
        if (flourishes) {
            List<Drawing.Frame> ring = Flourishes.ring(cardOf(tx, match, view), hint);
            views.show(tx, view, drawing(tx, match, view, Urgency.MINOR, ring));
        }
    }

    /** The card as things stand, without flourishes. */
    Drawing drawing(Tx tx, Match match, View view, Urgency urgency) {
        return Seating.isPlayedOn(view) ? drawing(tx, match, view, urgency, List.of()) : forOnlookers(match, view);
    }

    private Drawing drawing(Tx tx, Match match, View view, Urgency urgency, List<Drawing.Frame> frames) {
        Drawing drawing = Drawing.of(cardOf(tx, match, view)::at, urgency, frames);
        // Or each /play that seemed to do nothing would hold one of the player's places.
        return match.setup().againstBot() && !match.movedBy(Seat.RED)
                ? drawing.posted(Drawing.Posting.BRIEFLY)
                : drawing;
    }

    Trim trimOf(Tx tx, Match match, Spot spot) {
        Trim trim = Trim.NONE;
        for (Trim.Source source : trims) {
            trim = trim.and(source.of(tx, match, spot));
        }
        return trim;
    }

    private MatchCard cardOf(Tx tx, Match match, View view) {
        boolean moverCutOff = match.fuse().isPresent()
                && !presence.hasMover(match)
                && Seating.liveViewOf(views.of(tx, match.id()), match.toAct().orElseThrow())
                        .isEmpty();
        return new MatchCard(
                match,
                view.spot(),
                trimOf(tx, match, view.spot()),
                presence.button(match, view.spot()),
                moverCutOff,
                limits.forfeitOnCard(tx, match).orElse(null),
                delivery.has(view.place(), Abilities.Trait.STILL_CLOCKS));
    }

    private Drawing forOnlookers(Match match, View view) {
        Words words = view.spot().words();
        MatchWords said = new MatchWords(match, words);
        if (match.isOver()) {
            return Drawing.of(Card.of(Text.lines(said.score(), ResultLines.of(said))), Urgency.REPLY);
        }
        List<Button> link = linkTo(match, view.place()).stream()
                .map(url -> Button.link(words.plain("crowded.link"), url))
                .toList();
        Text text = Text.paragraphs(
                Text.lines(said.call(view.spot()), said.heading(), said.score()), words.text("crowded.note"));
        return Drawing.of(
                Card.of(
                        text,
                        ButtonRow.of(link),
                        ButtonRow.of(Stream.ofNullable(presence.button(match, view.spot()))
                                .toList())),
                Urgency.MOVE);
    }
}
