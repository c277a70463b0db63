package laststick.platform;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message as the core wants it shown. Rows without a button are dropped.
 *
 * @param awaited who is expected to press next, for a platform on which people share one keyboard
 * @param scene what the card of a game shows, as data; other cards have none
 */
public record Card(
        Text text,
        List<ButtonRow> rows,
        List<PersonId> awaited,
        @Nullable Scene scene) {
    public Card {
        rows = rows.stream().filter(row -> !row.buttons().isEmpty()).toList();
        awaited = List.copyOf(awaited);
    }

    public Card(Text text, List<ButtonRow> rows, List<PersonId> awaited) {
        this(text, rows, awaited, null);
    }

    public static Card of(Text text, ButtonRow... rows) {
        return of(text, List.of(rows));
    }

    public static Card of(Text text, List<ButtonRow> rows) {
        return new Card(text, rows, List.of());
    }

    /** The card with its deadlines as a clock gives them that is this far behind. */
    public Card onClockBehindBy(Duration lead) {
        if (lead.isZero()) {
            return this;
        }
        List<Span> spans = text.spans().stream()
                .map(span -> span instanceof Span.Moment moment
                        ? new Span.Moment(moment.at().minus(lead), moment.plain())
                        : span)
                .toList();
        return new Card(new Text(spans), rows, awaited, scene);
    }

    public Card withText(Text newText) {
        return new Card(newText, rows, awaited, scene);
    }
}
