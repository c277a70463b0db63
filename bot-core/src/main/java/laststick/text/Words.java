package laststick.text;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import laststick.chat.Text;
import org.jspecify.annotations.Nullable;

/** The bot's wording in one language. */
public final class Words {
    private final String code;
    private final Map<String, String> lines;
    private final Plural plural;
    private final @Nullable Words fallback;
    private final Map<String, Template> templates = new ConcurrentHashMap<>();

    Words(String code, Map<String, String> lines, @Nullable Words fallback) {
        this.code = code;
        this.lines = lines;
        this.plural = Plural.named(lines.getOrDefault("language.plural", "one-other"));
        this.fallback = fallback;
    }

    /** The language's two-letter code. */
    public String code() {
        return code;
    }

    /** The language's own name for itself. */
    public String name() {
        return plain("language.name");
    }

    /**
     * The line for a key, in English if this language lacks it.
     *
     * @param values numbers, the bot's own strings, or {@link Span}s and {@link Text}s, as anything a person wrote must be
     */
    public Text text(String key, Object... values) {
        String line = lines.get(key);
        if (line != null) {
            return templates
                    .computeIfAbsent(key, unused -> Template.parse(line))
                    .fill(plural, values);
        }
        if (fallback == null) {
            throw new IllegalArgumentException("There is no wording for " + key);
        }
        return fallback.text(key, values);
    }

    /** The line without formatting, for a label. */
    public String plain(String key, Object... values) {
        return text(key, values).plain();
    }

    Map<String, String> lines() {
        return lines;
    }

    Plural plural() {
        return plural;
    }
}
