package laststick.runtime.text;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import laststick.platform.Span;
import laststick.platform.Text;
import org.jspecify.annotations.Nullable;

/** The bot's wording in one language. */
public final class Words {
    /** Ends the key of a line that takes another's place at the table. */
    static final String AT_TABLE = ".at_table";

    private final String code;
    private final Map<String, String> lines;
    private final Plural plural;
    private final @Nullable Words fallback;
    private final Map<String, Template> templates = new ConcurrentHashMap<>();
    private final Words atTable;

    Words(String code, Map<String, String> lines, @Nullable Words fallback) {
        this(code, lines, fallback, false);
    }

    private Words(String code, Map<String, String> lines, @Nullable Words fallback, boolean isAtTable) {
        this.code = code;
        this.lines = lines;
        this.plural = Plural.named(lines.getOrDefault("language.plural", "one-other"));
        this.fallback = fallback;
        this.atTable =
                isAtTable ? this : new Words(code, forTable(lines), fallback == null ? null : fallback.atTable, true);
    }

    private static Map<String, String> forTable(Map<String, String> lines) {
        Map<String, String> changed = new HashMap<>(lines);
        changed.replaceAll((key, line) -> lines.getOrDefault(key + AT_TABLE, line));
        return changed;
    }

    /** The same language for the web table, where nobody can type a command or an option. */
    public Words atTable() {
        return atTable;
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
        if (lines.containsKey(key)) {
            return templates
                    .computeIfAbsent(key, unused -> Template.parse(lines.get(key)))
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

    /** A time to come, which reads as it does now wherever the reader's app cannot keep it current. */
    public Span moment(Instant at, Instant now) {
        long seconds = Math.max(0, Duration.between(now, at).plusMillis(500).toSeconds());
        long minutes = (seconds + 30) / 60;
        long hours = (minutes + 30) / 60;
        String fallback = seconds < 100
                ? plain("time.seconds", seconds)
                : minutes < 100
                        ? plain("time.minutes", minutes)
                        : hours < 48 ? plain("time.hours", hours) : plain("time.days", (hours + 12) / 24);
        return new Span.Moment(at, fallback);
    }

    /** The lines whose keys start with any of these, as they are written, for a page that fills them in itself. */
    public Map<String, String> linesUnder(List<String> prefixes) {
        Map<String, String> found = new HashMap<>(fallback == null ? Map.of() : fallback.lines);
        found.putAll(lines);
        found.keySet().removeIf(key -> prefixes.stream().noneMatch(key::startsWith));
        return found;
    }

    Map<String, String> lines() {
        return lines;
    }

    Plural plural() {
        return plural;
    }
}
