package laststick.web;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.jspecify.annotations.Nullable;

/**
 * Lets in the owner of a table that has no chat platform: by a personal link, or with no secret at this computer.
 *
 * @param loopback the name or number that the table listens on, or null if other computers can reach it
 */
record LocalAccess(@Nullable String loopback) implements Access {
    private static final Pattern THIS_COMPUTER = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");
    private static final Pattern NUMBER = Pattern.compile("[0-9.]+|\\[[0-9a-f:.]+]");
    private static final Pattern PROXY_HEADER = Pattern.compile("forwarded|via|x-forwarded-.*|.*-ip");

    private static final SignIn BY_LINK =
            (session, hello) -> session.signInOwner(hello.key(), hello.link(), requireNonNullElse(hello.match(), ""));
    private static final SignIn UNASKED =
            (session, hello) -> session.signInLocally(requireNonNullElse(hello.match(), ""));

    /**
     * A proxy or tunnel on this computer brings strangers to loopback, and shows in its own headers or in the host. Any
     * site's script may open a socket to this computer too, and the browser then names that site as the origin. A site
     * can also point its own name here, which shows in the host.
     */
    @Override
    public Optional<SignIn> signInFor(HttpFields headers) {
        if (loopback == null
                || headers.stream()
                        .anyMatch(field ->
                                PROXY_HEADER.matcher(field.getLowerCaseName()).matches())) {
            return Optional.of(BY_LINK);
        }
        String asked = requireNonNullElse(headers.get(HttpHeader.HOST), "").toLowerCase(Locale.ROOT);
        String name = asked.replaceFirst(":\\d+$", "");
        String origin = headers.get(HttpHeader.ORIGIN);
        if (origin != null && !origin.equalsIgnoreCase("http://" + asked)) {
            return Optional.empty();
        } else if (name.equalsIgnoreCase(loopback)
                || THIS_COMPUTER.matcher(name).matches()) {
            return Optional.of(UNASKED);
        }
        return NUMBER.matcher(name).matches() ? Optional.of(BY_LINK) : Optional.empty();
    }

    @Override
    public String path() {
        return "/";
    }

    @Override
    public String policy() {
        return "connect-src 'self'; frame-ancestors 'none'";
    }
}
