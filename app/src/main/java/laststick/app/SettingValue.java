package laststick.app;

import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.runtime.parsing.OnOffWords;

/** A setting's value as it was written, and where. Each way of reading it names that place if the value will not do. */
record SettingValue(Setting setting, String text, String where) {
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(?:http://)?(?:(\\[[0-9a-f:]+]|[\\w.-]*):)?(\\d{1,5})/?");

    /** Without the quotes, straight or typographic, and the spaces that come along with pasting. */
    static String tidy(String text) {
        String bare = TextFile.visible(text).strip();
        return bare.matches("(?s)\".*\"|'.*'|“.*”|‘.*’")
                ? bare.substring(1, bare.length() - 1).strip()
                : bare;
    }

    String oneOf(String... allowed) {
        String word = OnOffWords.spelling(text.toLowerCase(Locale.ROOT));
        word = word.equals("1") ? "on" : word.equals("0") ? "off" : word;
        if (!List.of(allowed).contains(word)) {
            throw error("cannot be " + UsageException.quote(text) + ". It takes " + String.join(" or ", allowed));
        }
        return word;
    }

    boolean isOff() {
        return OnOffWords.spelling(text.toLowerCase(Locale.ROOT)).equals("off");
    }

    /** People copy the prefix from a URL or a header along with the token. */
    String token() {
        String token = text.replaceFirst("(?i)^bot(?: +|(?=\\d+:))", "");
        if (!token.matches("[\\w.:=+-]{1,256}")) {
            throw error("is not a token, which is one word of Latin letters, digits and : . _ -. Copy it again");
        }
        return token;
    }

    URI url(String example) {
        try {
            URI url = new URI(text);
            boolean portFits = url.getPort() != 0 && url.getPort() <= 65_535;
            // The authority rather than the host, which is null for a container's name with an underscore.
            if (text.matches("(?i)https?://.+")
                    && url.getAuthority() != null
                    && portFits
                    && (url.getHost() != null
                            || url.getAuthority().matches("[\\w.-]+(:[1-9]\\d{0,3}|:[1-5]\\d{4})?"))) {
                return url;
            }
            throw error("must be a URL such as " + example);
        } catch (URISyntaxException e) {
            throw error("must be a URL such as " + example);
        }
    }

    /** Not resolved, so that checking needs no network. A port alone is on loopback, and {@code :port} everywhere. */
    InetSocketAddress address() {
        return addressOf(text)
                .orElseThrow(() -> error(
                        "cannot be " + UsageException.quote(text) + ". It takes host:port, such as 127.0.0.1:8080"));
    }

    static Optional<InetSocketAddress> addressOf(String text) {
        Matcher parts = ADDRESS.matcher(text);
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port < 1 || port > 65_535) {
            return Optional.empty();
        }
        String host = parts.group(1) == null ? "127.0.0.1" : parts.group(1).isEmpty() ? "0.0.0.0" : parts.group(1);
        return Optional.of(InetSocketAddress.createUnresolved(host, port));
    }

    Path path(Path folder) {
        try {
            // No shell has expanded a tilde that stands in a file.
            return folder.resolve(text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text);
        } catch (InvalidPathException e) {
            throw error("is not a file name that this system and its locale can spell");
        }
    }

    UsageException error(String problem) {
        return new UsageException(where, setting + " " + problem + ".");
    }

    /** The text may be a secret. */
    @Override
    public String toString() {
        return setting + " from " + where;
    }
}
