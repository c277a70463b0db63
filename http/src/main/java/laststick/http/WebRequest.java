package laststick.http;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletionStage;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Promise;

/** A request whose headers have arrived. */
public record WebRequest(Request request, ClientConnection client) {
    public String method() {
        return request.getMethod();
    }

    public String path() {
        return request.getHttpURI().getPath();
    }

    /** Empty if there is none. */
    public String header(String name) {
        return requireNonNullElse(request.getHeaders().get(name), "");
    }

    /** Reads the body, which is else left unread. One above 1 MB fails the stage, and that gives a 413. */
    public CompletionStage<byte[]> body() {
        client.release();
        return Promise.Completable.<ByteBuffer>with(read -> Content.Source.asByteBuffer(request, read))
                .thenApply(BufferUtil::toArray)
                .whenComplete((body, failure) -> client.keep());
    }
}
