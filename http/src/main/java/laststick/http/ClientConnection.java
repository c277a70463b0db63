package laststick.http;

import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.Request;

/** A connection to a {@link WebServer}. Unless it is kept, a crowded server may close it to make room for a newer one. */
public final class ClientConnection {
    private final EvictingConnector connector;
    private final EndPoint endPoint;

    /** The one on which the request came. It stays the same when it becomes a WebSocket. */
    public ClientConnection(Request request) {
        ConnectionMetaData about = request.getConnectionMetaData();
        connector = (EvictingConnector) about.getConnector();
        endPoint = about.getConnection().getEndPoint();
    }

    public void keep() {
        connector.keep(endPoint);
    }

    public void release() {
        connector.release(endPoint);
    }
}
