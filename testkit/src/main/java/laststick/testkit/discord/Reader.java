package laststick.testkit.discord;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads markdown roughly as Discord's apps draw it. They publish no grammar. */
final class Reader {
    private static final Pattern MENTION = Pattern.compile("<@!?(\\d+)>");
    private static final Pattern INVISIBLE = Pattern.compile("[\\u200B\\u2066-\\u2069]");
    private static final Pattern MARKUP = Pattern.compile(
            String.join(
                    "|",
                    "\\\\(?<escaped>\\p{Punct})",
                    "(?<fence>`{1,3})(?<code>.+?)\\k<fence>",
                    "(?<mark>\\*\\*|__|~~|\\|\\||\\*|_)(?<marked>(?:[^\\\\]|\\\\.){1,200}?)\\k<mark>",
                    "\\[(?<masked>[^\\]]+)\\]\\(https?://[^)]+\\)",
                    "<@!?(?<user>\\d+)>",
                    "<#(?<channel>\\d+)>",
                    "<(?<named>:\\w+:(?=\\d)|/[\\w-]+(?=:)):?\\d+>",
                    "<t:(?<seconds>\\d+):R>",
                    "^(?:#{1,3}|-#|>|[-*+]) "),
            Pattern.MULTILINE | Pattern.DOTALL);

    private Reader() {}

    static String read(String markup, Map<String, Account> accounts) {
        StringBuilder resolved = new StringBuilder();
        Matcher match = MARKUP.matcher(markup);
        while (match.find()) {
            match.appendReplacement(resolved, Matcher.quoteReplacement(drawn(match, accounts)));
        }
        return INVISIBLE.matcher(match.appendTail(resolved)).replaceAll("");
    }

    private static String drawn(Matcher match, Map<String, Account> accounts) {
        for (String literal : List.of("escaped", "code", "named")) {
            if (match.group(literal) != null) {
                return match.group(literal);
            }
        }
        for (String nested : List.of("marked", "masked")) {
            if (match.group(nested) != null) {
                // The invisible mark keeps its first character from counting as the start of a line.
                return read("\u200B" + match.group(nested), accounts);
            }
        }
        if (match.group("user") != null) {
            Account account = accounts.get(match.group("user"));
            return "@" + (account == null ? "unknown-user" : account.name());
        }
        if (match.group("seconds") != null) {
            long left = Long.parseLong(match.group("seconds")) - Instant.now().getEpochSecond();
            return left >= 0 ? "in " + left + " seconds" : -left + " seconds ago";
        }
        return match.group("channel") != null ? "#channel" : "";
    }

    /** The ids in all that looks like a mention. A backslash before one is not trusted to stop its ping. */
    static List<String> mentioned(String markup) {
        return MENTION.matcher(markup)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }
}
