package laststick.runtime.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import laststick.platform.CommandSpec;
import org.jspecify.annotations.Nullable;

/** The languages that have a file. */
public final class Languages {
    /** Only files with an ISO 639-1 code are loaded. Posted buttons rely on its length. */
    public static final int CODE_LENGTH = 2;

    private static final String ENGLISH = "en";
    private static final Languages SHIPPED = new Languages();

    private final Words english;
    private final Map<String, Words> byCode = new LinkedHashMap<>();

    private Languages() {
        english = read(ENGLISH, null).orElseThrow();
        byCode.put(ENGLISH, english);
        // A jar cannot be listed portably. Asking for every code means that no index has to be kept.
        for (String code : Locale.getISOLanguages()) {
            if (!code.equals(ENGLISH)) {
                read(code, english).ifPresent(words -> byCode.put(code, words));
            }
        }
    }

    public static Words english() {
        return SHIPPED.english;
    }

    /** English first, then by code. */
    public static List<Words> all() {
        return List.copyOf(SHIPPED.byCode.values());
    }

    /** The language for a tag such as {@code de} or {@code pt-BR}, or English if there is none. */
    public static Words forTag(@Nullable String tag) {
        return tag == null ? english() : find(tag).orElse(english());
    }

    public static Optional<Words> find(String tag) {
        int region = tag.replace('_', '-').indexOf('-');
        String code = region < 0 ? tag : tag.substring(0, region);
        return Optional.ofNullable(SHIPPED.byCode.get(code.toLowerCase(Locale.ROOT)));
    }

    /** One line in every language, for a command's registration. */
    public static CommandSpec.Translated translated(String key) {
        return inEach(words -> words.plain(key));
    }

    /** The same for wording that is put together. */
    public static CommandSpec.Translated inEach(Function<Words, String> wording) {
        Map<String, String> others = new LinkedHashMap<>();
        SHIPPED.byCode.forEach((code, words) -> others.put(code, wording.apply(words)));
        others.remove(ENGLISH);
        return new CommandSpec.Translated(wording.apply(english()), others);
    }

    private static Optional<Words> read(String code, @Nullable Words fallback) {
        try (InputStream file = Languages.class.getResourceAsStream("/laststick/text/" + code + ".properties")) {
            if (file == null) {
                return Optional.empty();
            }
            Properties properties = new Properties();
            properties.load(new InputStreamReader(file, StandardCharsets.UTF_8));
            Map<String, String> lines = new HashMap<>();
            properties.stringPropertyNames().forEach(key -> lines.put(key, properties.getProperty(key)));
            return Optional.of(new Words(code, lines, fallback));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
