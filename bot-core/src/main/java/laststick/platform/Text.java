package laststick.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            if (i > 0) {
                spans.add(new Span.Plain(separator));
            }
            spans.addAll(parts.get(i).spans);
        }
        return new Text(spans);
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
        return parts.stream().filter(part -> !part.isEmpty()).toList();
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
        List<Span> both = new ArrayList<>(spans);
        both.addAll(more.spans);
        return new Text(both);
    }

    public Text then(String words) {
        return then(of(words));
    }

    /** Its lines that are not empty. */
    public List<Text> split() {
        List<Text> lines = new ArrayList<>(List.of(EMPTY));
        for (Span span : spans) {
            String[] parts = span.plain().split("\n", -1);
            for (int i = 0; i < parts.length; i++) {
                Text line = i == 0 ? lines.remove(lines.size() - 1) : EMPTY;
                lines.add(line.then(of(parts.length == 1 ? span : new Span.Plain(parts[i]))));
            }
        }
        return lines.stream().filter(line -> !line.plain().isEmpty()).toList();
    }

    public boolean isEmpty() {
        return spans.isEmpty();
    }

    /** The text with no formatting, as a toast shows it. */
    public String plain() {
        return spans.stream().map(Span::plain).collect(Collectors.joining());
    }
}
