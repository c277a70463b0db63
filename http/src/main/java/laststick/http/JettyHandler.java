package laststick.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;
import org.slf4j.LoggerFactory;

/** Lets a {@link WebServer.Handler} answer Jetty's requests. */
final class JettyHandler extends Handler.Abstract {
    private static final int LARGEST_BODY = 1 << 20;

    private final WebServer.Handler handler;

    private JettyHandler(WebServer.Handler handler) {
        this.handler = handler;
    }

    static Handler of(WebServer.Handler handler) {
        SizeLimitHandler limit = new SizeLimitHandler(LARGEST_BODY, -1);
        limit.setHandler(new JettyHandler(handler));
        return limit;
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        // The idle limit and eviction are for a client that stalls, and not for one that waits for us.
        request.addIdleTimeoutListener(timeout -> false);
        ClientConnection client = new ClientConnection(request);
        client.keep();
        CompletableFuture.completedStage(new Incoming(request, client))
                .thenCompose(handler::answer)
                .exceptionally(
                        failure -> WebServer.Response.of(statusFor(requireNonNullElse(failure.getCause(), failure))))
                .thenAccept(answer -> {
                    client.release();
                    response.setStatus(answer.status());
                    answer.headers().forEach(response.getHeaders()::put);
                    Content.Sink.write(response, true, answer.body(), done);
                });
        return true;
    }

    private static int statusFor(Throwable failure) {
        if (failure instanceof HttpException refused) {
            return refused.getCode();
        } else if (failure instanceof TimeoutException || failure instanceof IOException) {
            return 408;
        }
        LoggerFactory.getLogger(WebServer.class).error("An HTTP request met a bug", failure);
        return 500;
    }

    private record Incoming(Request request, ClientConnection client) implements WebServer.Request {
        @Override
        public String method() {
            return request.getMethod();
        }

        @Override
        public String path() {
            return request.getHttpURI().getPath();
        }

        @Override
        public String header(String name) {
            return requireNonNullElse(request.getHeaders().get(name), "");
        }

        @Override
        public CompletionStage<byte[]> body() {
            client.release();
            return Promise.Completable.<ByteBuffer>with(read -> Content.Source.asByteBuffer(request, read))
                    .thenApply(BufferUtil::toArray)
                    .whenComplete((body, failure) -> client.keep());
        }
    }
}
