package laststick.terminal;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import laststick.chat.Button;
import laststick.chat.ButtonRow;
import laststick.chat.Card;
import laststick.chat.Span;
import laststick.chat.Text;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Lays a card out as lines no wider than the terminal. */
final class Page {
    private static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;

    private final int width;
    private final List<AttributedString> lines = new ArrayList<>();

    Page(int width) {
        this.width = width;
    }

    List<AttributedString> lines() {
        return lines;
    }

    Page gap() {
        lines.add(AttributedString.EMPTY);
        return this;
    }

    Page text(Text text, Instant now) {
        AttributedStringBuilder all = new AttributedStringBuilder();
        for (Span span : text.spans()) {
            all.append(span instanceof Span.Moment moment ? timeUntil(moment.at(), now) : span.plain(), style(span));
        }
        return wrapped(all.toAttributedString());
    }

    private static AttributedStyle style(Span span) {
        if (span instanceof Span.Moment) {
            return PLAIN.bold().foreground(AttributedStyle.RED);
        }
        return span instanceof Span.Bold ? PLAIN.bold() : PLAIN;
    }

    /** Worded as the chat apps word it, since the card's sentence is written around that. */
    private static String timeUntil(Instant at, Instant now) {
        long seconds = (Duration.between(now, at).toMillis() + 999) / 1_000;
        if (seconds <= 0) {
            return "now";
        }
        return "in "
                + (seconds < 120 ? seconds + " s" : seconds < 7_200 ? seconds / 60 + " min" : seconds / 3_600 + " h");
    }

    /** The chosen button has its own brackets, so that nothing rests on colour. */
    Page buttons(Card card, int chosen) {
        int index = 0;
        for (ButtonRow row : card.rows()) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (Button button : row.buttons()) {
                AttributedString drawn = index++ == chosen
                        ? new AttributedString(
                                ">" + button.label() + "<", style(button).inverse())
                        : new AttributedString("[" + button.label() + "]", style(button));
                if (line.length() > 0 && line.columnLength() + 1 + drawn.columnLength() > width) {
                    wrapped(line.toAttributedString());
                    line.setLength(0);
                }
                line.append(line.length() == 0 ? "" : " ", PLAIN).append(drawn);
            }
            wrapped(line.toAttributedString());
        }
        return this;
    }

    private static AttributedStyle style(Button button) {
        return switch (button.style()) {
            case PLAIN, COPY, SHARE, PICK_PERSON, FORM -> PLAIN;
            case PRIMARY -> PLAIN.foreground(AttributedStyle.CYAN);
            case SUCCESS -> PLAIN.foreground(AttributedStyle.GREEN);
            case DANGER -> PLAIN.foreground(AttributedStyle.RED);
            case LINK -> PLAIN.underline();
        };
    }

    Page notice(String words) {
        return words.isEmpty()
                ? gap()
                : wrapped(new AttributedString("» " + words, PLAIN.foreground(AttributedStyle.YELLOW)));
    }

    Page footnote(String words) {
        return wrapped(new AttributedString(words, PLAIN.faint()));
    }

    private Page wrapped(AttributedString text) {
        int start = 0;
        for (String line : text.toString().split("\n", -1)) {
            wrapLine(text.subSequence(start, start + line.length()));
            start += line.length() + 1;
        }
        return this;
    }

    private void wrapLine(AttributedString line) {
        AttributedString rest = line;
        while (rest.columnLength() > width) {
            int fits = Math.max(1, rest.columnSubSequence(0, width).length());
            int space = rest.toString().lastIndexOf(' ', fits);
            lines.add(rest.subSequence(0, space > 0 ? space : fits));
            rest = rest.subSequence(space > 0 ? space + 1 : fits, rest.length());
        }
        lines.add(rest);
    }
}
