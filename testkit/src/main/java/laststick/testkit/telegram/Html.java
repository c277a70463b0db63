package laststick.testkit.telegram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.testkit.telegram.RichText.Entity;

/** Reads the Bot API's HTML. */
final class Html {
    private static final Map<String, String> TYPES = Map.of(
            "b", "bold",
            "i", "italic",
            "u", "underline",
            "s", "strikethrough",
            "a", "text_link",
            "code", "code",
            "pre", "pre",
            "blockquote", "blockquote",
            "tg-spoiler", "spoiler",
            "tg-time", "date_time");
    private static final Map<String, String> NAMED = Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"");
    private static final Pattern TAG = Pattern.compile("<(/?)([a-z-]+)((?:\\s+[a-z-]+=\"[^\"]*\")*)\\s*>");
    private static final Pattern REFERENCE = Pattern.compile("&(?:(lt|gt|amp|quot)|#(\\d{1,6}));");
    private static final Pattern HREF = Pattern.compile("\\s+href=\"(?:tg://user\\?id=(\\d{1,18})|([^\"]+))\"");
    private static final Pattern TIME =
            Pattern.compile("\\s+unix=\"(\\d{1,10})\"(?:\\s+format=\"(?:r|w?[dD]?[tT]?)\")?");

    private Html() {}

    static RichText parse(String html) {
        StringBuilder plain = new StringBuilder(html.length());
        List<Entity> entities = new ArrayList<>();
        Deque<Open> open = new ArrayDeque<>();
        Matcher tag = TAG.matcher(html);
        int at = 0;
        for (int next = html.indexOf('<'); next >= 0; next = html.indexOf('<', at)) {
            plain.append(unescaped(html.substring(at, next)));
            if (!tag.region(next, html.length()).lookingAt() || !TYPES.containsKey(tag.group(2))) {
                throw unparsable("Unsupported start tag at offset " + next);
            }
            if (tag.group(1).isEmpty()) {
                open.push(new Open(tag.group(2), tag.group(3), plain.length()));
            } else if (open.isEmpty() || !open.element().name.equals(tag.group(2))) {
                throw unparsable("Unmatched end tag at offset " + next);
            } else {
                entities.add(open.pop().closedAt(plain.length()));
            }
            at = tag.end();
        }
        if (!open.isEmpty()) {
            throw unparsable("Can't find end tag corresponding to start tag \"" + open.element().name + "\"");
        }
        entities.removeIf(entity -> entity.length() == 0);
        return new RichText(plain.append(unescaped(html.substring(at))).toString(), entities);
    }

    private static String unescaped(String html) {
        if (html.indexOf('&') < 0) {
            return html;
        }
        return REFERENCE
                .matcher(html)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) != null
                                ? NAMED.getOrDefault(found.group(1), "")
                                : Character.toString(Integer.parseInt(found.group(2)))));
    }

    private static Refusal unparsable(String why) {
        return Refusal.mistake("can't parse entities: " + why);
    }

    private record Open(String name, String attributes, int offset) {
        Entity closedAt(int end) {
            String type = TYPES.getOrDefault(name, name);
            String target = "";
            if (name.equals("a") || name.equals("tg-time")) {
                Matcher given = (name.equals("a") ? HREF : TIME).matcher(attributes);
                if (!given.matches()) {
                    throw unparsable("Invalid attributes of tag \"" + name + "\"");
                }
                target = given.group(1) != null ? given.group(1) : unescaped(given.group(2));
                type = name.equals("a") && given.group(1) != null ? "text_mention" : type;
            }
            return new Entity(type, offset, end - offset, target);
        }
    }
}
