package laststick.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.base.Digests;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/**
 * The page as it is served. Its HTML carries all that must work when no other file arrives: the boot script and its words.
 *
 * @param files the text of each, by its path
 * @param bootSource how a content security policy names the boot script, and no other
 * @param release a digest of all the page's files, by which an open page learns that it is out of date
 */
record Index(Map<String, String> files, String bootSource, String release) {
    static final String FILE = "index.html";

    private static final Pattern MENTION = Pattern.compile("(?:\\.\\./)?(?:[a-z-]+/)?[a-z-]+\\.(?:html|css|js|svg)");
    private static final Pattern BEFORE_A_FILE = Pattern.compile("(?<= (?:href|src)=\")(?=" + MENTION + "\")");
    private static final List<String> FIRST_WORDS = List.of("table.connecting", "table.not_loaded", "table.too_old");

    /**
     * @param home the table's path. Opened as {@code /nim}, the page would look for its files beside that path and not under it. A
     *     redirect cannot mend that, since a proxy that strips the path hides whether the slash was there.
     */
    static Index under(String home) {
        Map<String, String> files = new TreeMap<>();
        gather(FILE, files);
        String release = digest(files.toString());
        // A browser turns each line break into \n before it takes a script's digest.
        String boot = requireNonNull(files.get("boot.js")).replace("\r\n", "\n");
        String prefix = home.equals("/") ? "" : Matcher.quoteReplacement(home.replace("&", "&amp;"));
        String html = requireNonNull(files.get(FILE))
                .replace("name=\"release\" content=\"", "name=\"release\" content=\"" + release)
                .replace(
                        "<script src=\"boot.js\">",
                        "<script type=\"application/json\" id=\"first-words\">" + firstWords() + "</script><script>"
                                + boot);
        files.put(FILE, BEFORE_A_FILE.matcher(html).replaceAll(prefix));
        return new Index(files, "'sha256-" + digest(boot) + "'", release);
    }

    /** A jar cannot be listed portably, so this follows the names that each file mentions. */
    private static void gather(String name, Map<String, String> files) {
        try (InputStream stored = Index.class.getResourceAsStream("page/" + name)) {
            if (stored != null && !files.containsKey(name)) {
                String text = new String(stored.readAllBytes(), UTF_8);
                files.put(name, text);
                MENTION.matcher(text)
                        .results()
                        .forEach(mention ->
                                gather(URI.create(name).resolve(mention.group()).getPath(), files));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String firstWords() {
        ObjectNode byLanguage = Wire.JSON.createObjectNode();
        for (Words words : Languages.all()) {
            ObjectNode lines = byLanguage.putObject(words.code());
            FIRST_WORDS.forEach(key -> lines.put(key, words.plain(key)));
        }
        return byLanguage.toString().replace("<", "\\u003c");
    }

    private static String digest(String text) {
        return Base64.getEncoder().encodeToString(Digests.sha256(text));
    }
}
