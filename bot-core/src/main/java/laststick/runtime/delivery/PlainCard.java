package laststick.runtime.delivery;

import java.util.List;
import java.util.stream.Stream;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;

/** Strips a card to what any platform should take: words without formatting, and ordinary buttons. */
final class PlainCard {
    private PlainCard() {}

    static Card of(Card card) {
        List<Span> spans = card.text().spans().stream().map(PlainCard::plain).toList();
        List<ButtonRow> rows = card.rows().stream()
                .map(row -> new ButtonRow(
                        row.buttons().stream().flatMap(PlainCard::plain).toList(), row.menuTitle()))
                .toList();
        return new Card(new Text(spans), rows, card.awaited());
    }

    /** Whatever may hold a person's words becomes a name, which adapters keep from turning into a link or a ping. */
    private static Span plain(Span span) {
        boolean ownWords = span instanceof Span.Plain
                || span instanceof Span.Icon
                || span instanceof Span.Moment
                || span instanceof Span.CommandName;
        return ownWords ? new Span.Plain(span.plain()) : new Span.Name(span.plain());
    }

    private static Stream<Button> plain(Button button) {
        return switch (button.style()) {
            case PLAIN, PRIMARY, SUCCESS, DANGER -> Stream.of(button.styled(Button.Style.PLAIN));
            case LINK, COPY, SHARE, PICK_PERSON, PICK_ROLE, FORM, MINI_APP -> Stream.empty();
        };
    }
}
