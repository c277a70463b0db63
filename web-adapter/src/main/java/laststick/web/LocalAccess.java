package laststick.web;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.regex.Pattern;
import laststick.table.PageSession;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;

/**
 * Lets in, with no secret, the table's own page and no other web site's.
 *
 * @param host the name or number that the table listens on
 */
record LocalAccess(String host) implements Access {
    private static final Pattern NO_SITES_NAME = Pattern.compile("localhost|[0-9.]+|\\[[0-9a-f:.]+]");

    /**
     * Any site's script may open a socket to this machine, and the browser then names that site as the origin. A site
     * can also point its own name here, which shows in the host.
     */
    @Override
    public boolean admits(HttpFields headers) {
        String asked = requireNonNullElse(headers.get(HttpHeader.HOST), "").toLowerCase(Locale.ROOT);
        String name = asked.replaceFirst(":\\d+$", "");
        String origin = headers.get(HttpHeader.ORIGIN);
        return (name.equalsIgnoreCase(host) || NO_SITES_NAME.matcher(name).matches())
                && (origin == null || origin.equalsIgnoreCase("http://" + asked));
    }

    @Override
    public void signIn(PageSession session, Wire.Hello hello) {
        session.signInLocally(requireNonNullElse(hello.match(), ""));
    }

    @Override
    public String policy() {
        return "connect-src 'self'; frame-ancestors 'none'";
    }
}
