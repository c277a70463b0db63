package laststick.discord;

import java.util.List;
import laststick.chat.Card;
import laststick.chat.Span;
import laststick.chat.Text;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** The bodies of posts and edits. Each says whom it may notify, since Discord's default is everyone it names. */
final class Bodies {
    static final int EPHEMERAL = 1 << 6;

    private static final int COMPONENTS_V2 = 1 << 15;
    private static final int MOST_MENTIONS = 100;

    private Bodies() {}

    static DataObject post(Card card, boolean privately) {
        List<String> notified = card.text().spans().stream()
                .filter(span -> span instanceof Span.Mention mention && Markdown.isOurs(mention))
                .map(span -> ((Span.Mention) span).person().id())
                .distinct()
                .limit(MOST_MENTIONS)
                .toList();
        return message(Layout.of(card), privately, notified);
    }

    static DataObject edit(Card card) {
        return message(Layout.of(card), false, List.of());
    }

    static DataObject notice(Text text) {
        return message(DataArray.empty().add(Layout.text(Markdown.of(text))), true, List.of());
    }

    /** The same content, for a message that exists already and whose privacy is fixed. */
    static DataObject asEdit(DataObject post) {
        return message(post.getArray("components"), false, List.of());
    }

    private static DataObject message(DataArray components, boolean privately, List<String> notified) {
        return DataObject.empty()
                .put("flags", COMPONENTS_V2 | (privately ? EPHEMERAL : 0))
                .put("components", components)
                .put(
                        "allowed_mentions",
                        DataObject.empty().put("parse", List.of()).put("users", notified));
    }

    /** Shortens words to one of Discord's limits, without splitting a surrogate pair. */
    static String cut(String words, int longest) {
        if (words.length() <= longest) {
            return words;
        }
        int end = Character.isLowSurrogate(words.charAt(longest - 1)) ? longest - 2 : longest - 1;
        return words.substring(0, end) + "…";
    }
}
