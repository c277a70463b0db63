package laststick.features.rush;

import laststick.features.lobby.JoinCodes;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.rush.Rush;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/** Draws the two cards of a dare: the one that its host passes on, and the one on which a friend begins. */
final class DareCard {
    /** The action of a rush's button whose id is a dare's. */
    static final String TAKE_UP = "dare";

    private DareCard() {}

    static Text call(Dare dare, Span host, Words words) {
        return words.text("dare.call", host, dare.score());
    }

    /** It speaks to the friend, and has its code and links in the text, where they survive being copied. */
    static Card toPassOn(Request request, Dare dare, JoinCodes codes) {
        Words words = request.words();
        return Card.of(Text.paragraphs(
                call(dare, new Span.Name(request.person().name()), words),
                words.text("dare.code", new Span.Code("/join " + JoinCodes.spoken(dare.code()))),
                codes.chatLink(dare.code())
                        .map(link -> words.text("dare.link", link))
                        .orElse(Text.EMPTY),
                codes.link(request.tx(), dare.code())
                        .map(link -> words.text("table.dare.on_card", link))
                        .orElse(Text.EMPTY),
                words.text("dare.week")));
    }

    static Card toTakeUp(Dare dare, Span host, Words words) {
        Button go = ButtonData.of(Rush.NAME, dare.id(), 0).button(words.plain("rush.button.go"), TAKE_UP);
        return Card.of(
                Text.paragraphs(
                        RushCard.title(words),
                        call(dare, host, words),
                        words.text("rush.how", Rush.TIME.toSeconds()),
                        words.text("rush.tip")),
                ButtonRow.of(go.styled(Button.Style.SUCCESS)));
    }
}
