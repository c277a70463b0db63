package laststick.web;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.util.Optional;
import laststick.table.PageRejection;
import laststick.table.PageSession;
import org.eclipse.jetty.http.HttpFields;
import org.jspecify.annotations.Nullable;

/** Knows people by Telegram's launch data, or by a personal link. Anyone else is an onlooker. */
final class ChatAccess implements Access {
    private final URI address;
    private final @Nullable LaunchData telegram;

    ChatAccess(URI address, @Nullable String telegramToken) {
        this.address = address;
        this.telegram = telegramToken == null ? null : new LaunchData(telegramToken);
    }

    /** There are no cookies, so another site's page has nothing to borrow: it would need the person's own secret. */
    @Override
    public Optional<SignIn> signInFor(HttpFields headers) {
        return Optional.of(this::signIn);
    }

    private void signIn(PageSession session, Wire.Hello hello) {
        String launchData = hello.launchData();
        if (launchData != null) {
            Optional.ofNullable(telegram)
                    .flatMap(checker -> checker.read(launchData))
                    .ifPresentOrElse(
                            launch -> session.signIn(
                                    launch.person(), launch.until(), requireNonNullElse(hello.match(), launch.start())),
                            () -> session.reject(PageRejection.UNSIGNED));
        } else {
            session.signInBrowser(hello.key(), hello.link(), requireNonNullElse(hello.match(), ""));
        }
    }

    @Override
    public String path() {
        return URI.create(address.toASCIIString()).getRawPath();
    }

    /** Older Safaris do not take a WebSocket to the page's own host for {@code 'self'}. */
    @Override
    public String policy() {
        return "connect-src 'self' " + address.getScheme().replace("http", "ws") + "://" + address.getRawAuthority()
                + "; frame-ancestors https://web.telegram.org https://webk.telegram.org";
    }
}
