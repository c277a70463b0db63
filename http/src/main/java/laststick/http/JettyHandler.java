package laststick.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.SizeLimitHandler;
import org.eclipse.jetty.util.Callback;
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
        CompletableFuture.completedStage(new WebRequest(request, client))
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
}
