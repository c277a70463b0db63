package laststick.discord;

import java.util.Map;
import java.util.regex.Pattern;
import laststick.platform.Names;
import laststick.platform.Span;
import laststick.platform.Text;
import net.dv8tion.jda.api.entities.Message;

/** Writes text in Discord's markdown, in which a backslash makes any punctuation mark stand for itself. */
final class Markdown {
    /** Keeps marks apart that would otherwise join into other markup, and fills what may not be empty. */
    static final String NOTHING = "\u200B";

    private static final int LONGEST = Message.MAX_CONTENT_LENGTH_COMPONENT_V2;
    private static final Pattern PUNCTUATION = Pattern.compile("\\p{Punct}");

    private final StringBuilder out = new StringBuilder(1024);
    private final Map<Span.Icon.Kind, String> emoji;
    private final Map<String, String> commandIds;

    private Markdown(Map<Span.Icon.Kind, String> emoji, Map<String, String> commandIds) {
        this.emoji = emoji;
        this.commandIds = commandIds;
    }

    /**
     * Own emoji and clickable commands take some 30 characters each, so a text that is too long does without them.
     *
     * @param emoji the markup of the application's own emoji
     * @param commandIds the registered commands' ids, by name
     */
    static String of(Text text, Map<Span.Icon.Kind, String> emoji, Map<String, String> commandIds) {
        Markdown markdown = new Markdown(emoji, commandIds);
        text.spans().forEach(markdown::write);
        boolean canShrink = !emoji.isEmpty() || !commandIds.isEmpty();
        return markdown.out.length() > LONGEST && canShrink ? of(text, Map.of(), Map.of()) : markdown.fitted();
    }

    /** Whether Discord can notify the person, who may be a rival on another platform. */
    static boolean isOurs(Span.Mention mention) {
        return mention.person().platform().equals(DiscordAdapter.NAME);
    }

    private void write(Span span) {
        if (span instanceof Span.Icon icon) {
            out.append(emoji.getOrDefault(icon.kind(), icon.plain()));
        } else if (span instanceof Span.CommandName command && commandIds.containsKey(command.name())) {
            out.append("</" + command.name() + ":" + commandIds.get(command.name()) + ">");
        } else if (span instanceof Span.Mention mention && isOurs(mention)) {
            out.append("<@").append(mention.person().id()).append('>');
        } else if (span instanceof Span.Name || span instanceof Span.Mention || span instanceof Span.Username) {
            name(span.plain());
        } else if (span instanceof Span.Moment moment) {
            out.append("<t:").append(moment.at().getEpochSecond()).append(":R>");
        } else if (span instanceof Span.DateTime time) {
            out.append("<t:").append(time.at().getEpochSecond()).append(":F>");
        } else if (span instanceof Span.Room room && isChannel(room)) {
            out.append("<#").append(room.place().room()).append('>');
        } else if (span instanceof Span.Bold && !span.plain().isBlank()) {
            apartFrom('*').append("**");
            words(span.plain());
            out.append("**");
        } else if (span instanceof Span.Code && !span.plain().isBlank()) {
            code(span.plain().replace('\n', ' '));
        } else {
            words(span.plain());
        }
    }

    private static boolean isChannel(Span.Room room) {
        return room.place().platform().equals(DiscordAdapter.NAME)
                && !room.place().room().isEmpty();
    }

    /** Discord publishes no grammar, so no mark in a name is trusted. */
    private void name(String name) {
        out.append(Names.isolated(name, PUNCTUATION.matcher(name).replaceAll("\\\\$0")));
    }

    /** The bot's own words get no more backslashes than they need, since each counts toward the limit. */
    private void words(String words) {
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            boolean joinsNext = i + 1 == words.length() || !Character.isWhitespace(words.charAt(i + 1));
            boolean markup = switch (c) {
                case '\\', '*', '_', '~', '`', '|', '[', ']', '<', '>', '#', '@' -> true;
                // These make links and emoji codes inside a word, and lists at the start of a line.
                case ':' -> joinsNext;
                case '.', '-', '+' -> (c == '.' && joinsNext) || couldOpenList();
                default -> false;
            };
            if (markup) {
                out.append('\\');
            }
            out.append(c);
        }
    }

    private boolean couldOpenList() {
        int at = out.length() - 1;
        while (at >= 0 && (out.charAt(at) == ' ' || Character.isDigit(out.charAt(at)))) {
            at--;
        }
        return at < 0 || out.charAt(at) == '\n';
    }

    /** A backslash means nothing inside code, but a fence of two backticks holds any that stand alone. */
    private void code(String code) {
        if (code.indexOf('`') < 0) {
            apartFrom('`').append('`').append(code).append('`');
        } else {
            apartFrom('`')
                    .append("``" + NOTHING)
                    .append(code.replace("`", "`" + NOTHING))
                    .append("``");
        }
    }

    private StringBuilder apartFrom(char mark) {
        return !out.isEmpty() && out.charAt(out.length() - 1) == mark ? out.append(NOTHING) : out;
    }

    /** Prefers to cut between lines, where no markup is open. */
    private String fitted() {
        if (out.length() <= LONGEST) {
            return out.toString();
        }
        int lineEnd = out.lastIndexOf("\n", LONGEST - 2);
        return lineEnd > LONGEST / 2 ? out.substring(0, lineEnd) + "\n…" : Text.shorten(out.toString(), LONGEST);
    }
}
