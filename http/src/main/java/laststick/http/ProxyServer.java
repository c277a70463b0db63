package laststick.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One proxy, and how to log in to it.
 *
 * @param user empty if it needs no login
 */
public record ProxyServer(Kind kind, String host, int port, String user, String password) {
    // Not URI, which refuses a host with an underscore and a password with an @ or a space.
    private static final Pattern ADDRESS = Pattern.compile(
            "(?:(?<scheme>\\w+)://)?"
                    + "(?:(?<user>[^:]*)(?::(?<password>.*))?@)?(?<host>\\[[\\p{XDigit}:.]+]|[\\w.-]+)(?::(?<port>\\d{1,5}))?/*");

    /** How the bot talks to the proxy itself. */
    public enum Kind {
        HTTP,
        HTTPS,
        SOCKS5
    }

    /**
     * Reads {@code [scheme://][user[:password]@]host[:port]}, with curl's defaults.
     *
     * @throws IllegalArgumentException whose message follows the setting's name, and repeats none of the text
     */
    public static ProxyServer parse(String text) {
        Matcher parts = ADDRESS.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "takes a proxy such as http://user:password@host:3128 or socks5://host:1080");
        }
        Kind kind = switch (requireNonNullElse(parts.group("scheme"), "http").toLowerCase(Locale.ROOT)) {
            case "http" -> Kind.HTTP;
            case "https" -> Kind.HTTPS;
            case "socks", "socks5", "socks5h" -> Kind.SOCKS5;
            default -> throw new IllegalArgumentException("must start with http://, https://, socks5:// or socks5h://");
        };
        int port = Integer.parseInt(requireNonNullElse(parts.group("port"), kind == Kind.HTTPS ? "443" : "1080"));
        if (port < 1 || port > 65_535) {
            throw new IllegalArgumentException("needs a port from 1 to 65535");
        }
        return new ProxyServer(
                kind,
                parts.group("host"),
                port,
                decode(requireNonNullElse(parts.group("user"), "")),
                decode(requireNonNullElse(parts.group("password"), "")));
    }

    /** A plus, and a percent sign that starts no escape, stand for themselves. */
    private static String decode(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    /** Its name is looked up anew for each connection. */
    public Proxy toProxy() {
        return new Proxy(
                kind == Kind.SOCKS5 ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
                InetSocketAddress.createUnresolved(host, port));
    }

    /** Without the login. */
    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT) + "://" + (user.isEmpty() ? "" : "(hidden)@") + host + ":" + port;
    }
}
