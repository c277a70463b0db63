package laststick.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.bucket4j.Bucket;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import laststick.base.Buckets;
import laststick.base.Loop;
import laststick.http.ClientConnection;
import laststick.platform.PageRequest;
import laststick.table.Page;
import laststick.table.PageRejection;
import laststick.table.PageSession;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.api.exceptions.WebSocketException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One page's WebSocket. It holds the page to its limits, and translates. Jetty needs the class to be public. */
public final class PageSocket implements Session.Listener.AutoDemanding {
    /** A page that has left this many messages unread is cut off. When it reconnects, one scene replaces them all. */
    static final int MOST_UNSENT = 128;

    /** Launch data, the longest thing that a page sends, is one or two thousand characters. */
    static final int LONGEST_MESSAGE = 8192;

    static final int MESSAGES_AT_ONCE = 100;
    private static final Duration MESSAGE_EVERY = Duration.ofMillis(25);
    private static final Logger log = LoggerFactory.getLogger(PageSocket.class);

    private final Function<Page, PageSession> core;
    private final Access.SignIn signIn;
    private final Loop sender;
    private final ClientConnection client;
    private final Duration helloWithin;
    private final String release;
    private final Bucket allowance =
            Buckets.of(MESSAGES_AT_ONCE, MESSAGE_EVERY, MESSAGES_AT_ONCE, InstantSource.system());
    private volatile Loop.Alarm helloDue = () -> {};
    private volatile @Nullable Connection connection;
    private volatile boolean greeted;
    private String unfinished = "";

    PageSocket(
            Function<Page, PageSession> core,
            Access.SignIn signIn,
            Loop sender,
            ClientConnection client,
            Duration helloWithin,
            String release) {
        this.core = core;
        this.signIn = signIn;
        this.sender = sender;
        this.client = client;
        this.helloWithin = helloWithin;
        this.release = release;
    }

    @Override
    public void onWebSocketOpen(Session socket) {
        Connection opened = new Connection(socket);
        connection = opened;
        helloDue = sender.after(helloWithin, opened.session::end);
    }

    /** Messages are put together here, since Jetty would cut off one that is too long without saying why. */
    @Override
    public void onWebSocketPartialText(String part, boolean last) {
        Connection from = admit();
        if (from == null) {
            return;
        }
        if (unfinished.length() + part.length() > LONGEST_MESSAGE) {
            from.session.reject(PageRejection.OVERSIZED);
        } else if (last) {
            String message = unfinished + part;
            unfinished = "";
            read(from, message);
        } else {
            unfinished += part;
        }
    }

    @Override
    public void onWebSocketPartialBinary(ByteBuffer part, boolean last, Callback done) {
        done.succeed();
        Optional.ofNullable(admit()).ifPresent(from -> from.session.reject(PageRejection.MALFORMED));
    }

    /** Null if the page has been turned away, now or before. */
    private @Nullable Connection admit() {
        Connection from = requireNonNull(connection);
        if (!from.closing && !allowance.tryConsume(1)) {
            from.session.reject(PageRejection.FLOOD);
        }
        return from.closing ? null : from;
    }

    /** Nothing of a message is logged, since it may hold a secret. */
    private void read(Connection from, String message) {
        Runnable reaction;
        try {
            reaction = reactionTo(from, Wire.JSON.readTree(message));
        } catch (JsonProcessingException | IllegalArgumentException malformed) {
            reaction = () -> from.session.reject(PageRejection.MALFORMED);
        }
        reaction.run();
    }

    private Runnable reactionTo(Connection from, JsonNode json) {
        String type = json.path("type").asText();
        if (greeted && type.equals("ping")) {
            return () -> from.send(new Wire.Pong());
        }
        if (!type.equals("hello")) {
            PageRequest request = Wire.request(json);
            return () -> from.session.request(request);
        }
        Wire.Hello hello = Wire.hello(json);
        return () -> {
            greeted = true;
            helloDue.cancel();
            if (hello.release() == null && !hello.languages().isEmpty()) {
                // Only a browser names its languages, and nothing else can be reloaded.
                from.reloadNotice = new ReloadNotice();
            } else if (hello.release() != null && !release.equals(hello.release())) {
                from.send(new Wire.Outdated(release));
            }
            from.session.prefer(hello.languages());
            signIn.greet(from.session, hello);
        };
    }

    @Override
    public void onWebSocketError(Throwable failure) {
        if (failure instanceof IOException || failure instanceof WebSocketException) {
            log.debug("A page's connection broke: {}", failure.getClass().getSimpleName());
        } else {
            log.error("A page's connection met a bug", failure);
        }
        closed();
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback done) {
        closed();
        done.succeed();
    }

    private void closed() {
        helloDue.cancel();
        Optional.ofNullable(connection).ifPresent(open -> open.session.end());
    }

    private final class Connection implements Page {
        /** How long a client that is turned away has to take its leave. */
        private static final Duration LAST_WORDS = Duration.ofSeconds(2);

        private final Session socket;
        private final PageSession session;
        private final AtomicInteger unsent = new AtomicInteger();
        private volatile boolean closing;
        private volatile @Nullable ReloadNotice reloadNotice;

        Connection(Session socket) {
            this.socket = socket;
            this.session = core.apply(this);
        }

        @Override
        public void send(Page.Message message) {
            if (unsent.incrementAndGet() > MOST_UNSENT) {
                session.end();
            } else {
                sender.execute(() -> socket.sendText(
                        Wire.write(message), Callback.from(unsent::decrementAndGet, gone -> session.end())));
                Optional.ofNullable(reloadNotice)
                        .flatMap(notice -> notice.after(message))
                        .ifPresent(this::send);
            }
        }

        @Override
        public void admitted() {
            client.keep();
        }

        @Override
        public void close() {
            closing = true;
            sender.execute(client::release);
            sender.execute(() -> socket.close(StatusCode.NORMAL, "", Callback.NOOP));
            sender.after(LAST_WORDS, socket::disconnect);
        }
    }
}
