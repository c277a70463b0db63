package laststick.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Structured text, with line breaks inside its plain spans. */
public record Text(List<Span> spans) {
    public static final Text EMPTY = new Text(List.of());

    private static final Pattern CHARACTER = Pattern.compile("\\X");

    public Text {
        spans = List.copyOf(spans);
    }

    public static Text of(String words) {
        return of(new Span.Plain(words));
    }

    public static Text of(Span... spans) {
        return new Text(List.of(spans));
    }

    public static Text join(String separator, List<Text> parts) {
        if (parts.size() <= 1) {
            return parts.isEmpty() ? EMPTY : parts.get(0);
        }
        int size = parts.size() - 1;
        for (Text part : parts) {
            size += part.spans.size();
        }
        Span[] spans = new Span[size];
        int end = parts.get(0).copyInto(spans, 0);
        for (int i = 1; i < parts.size(); i++) {
            spans[end] = new Span.Plain(separator);
            end = parts.get(i).copyInto(spans, end + 1);
        }
        return of(spans);
    }

    /** One line for each part that is not empty. */
    public static Text lines(List<Text> parts) {
        return join("\n", withoutEmpty(parts));
    }

    public static Text lines(Text... parts) {
        return lines(List.of(parts));
    }

    /** The parts that are not empty, with a blank line between them. */
    public static Text paragraphs(Text... parts) {
        return join("\n\n", withoutEmpty(List.of(parts)));
    }

    private static List<Text> withoutEmpty(List<Text> parts) {
        List<Text> kept = new ArrayList<>(parts.size());
        for (Text part : parts) {
            if (!part.isEmpty()) {
                kept.add(part);
            }
        }
        return kept;
    }

    /** The words, or else as many whole characters as fit in {@code longest} UTF-16 units with an ellipsis after them. */
    public static String shorten(String words, int longest) {
        if (words.length() <= longest) {
            return words;
        }
        // A platform refuses a whole message for half an emoji.
        int end = CHARACTER
                .matcher(words)
                .results()
                .mapToInt(MatchResult::end)
                .takeWhile(at -> at < longest)
                .max()
                .orElse(0);
        return words.substring(0, end).stripTrailing() + "…";
    }

    public Text then(Text more) {
        Span[] all = new Span[spans.size() + more.spans.size()];
        more.copyInto(all, copyInto(all, 0));
        return of(all);
    }

    /** Returns where the copy ends. A card is joined from dozens of texts, and by way of lists each would be copied four times. */
    private int copyInto(Span[] all, int start) {
        for (int i = 0; i < spans.size(); i++) {
            all[start + i] = spans.get(i);
        }
        return start + spans.size();
    }

    public Text then(String words) {
        return then(of(words));
    }

    public boolean isEmpty() {
        return spans.isEmpty();
    }

    /** The text with no formatting, as a toast shows it. */
    public String plain() {
        if (spans.size() == 1) {
            return spans.get(0).plain();
        }
        StringBuilder plain = new StringBuilder();
        spans.forEach(span -> plain.append(span.plain()));
        return plain.toString();
    }
}
