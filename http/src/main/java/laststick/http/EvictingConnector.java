package laststick.http;

import java.util.LinkedHashSet;
import java.util.Set;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/**
 * Makes room for a new connection by closing the one that has gone longest without a request. Jetty's own limit stops
 * accepting instead, so that those who say nothing keep out those who would.
 */
final class EvictingConnector extends ServerConnector {
    static final int MOST_EVICTABLE = 1_000;

    /** Oldest first. */
    private final Set<EndPoint> evictable = new LinkedHashSet<>();

    EvictingConnector(Server server, ConnectionFactory http) {
        super(server, 1, 1, http);
    }

    @Override
    protected void onEndPointOpened(EndPoint connection) {
        super.onEndPointOpened(connection);
        release(connection);
    }

    @Override
    protected void onEndPointClosed(EndPoint connection) {
        keep(connection);
        super.onEndPointClosed(connection);
    }

    void keep(EndPoint connection) {
        synchronized (evictable) {
            evictable.remove(connection);
        }
    }

    /** Makes it the last to be evicted. */
    void release(EndPoint connection) {
        EndPoint oldest;
        synchronized (evictable) {
            evictable.remove(connection);
            if (connection.isOpen()) {
                evictable.add(connection);
            }
            if (evictable.size() <= MOST_EVICTABLE) {
                return;
            }
            oldest = evictable.iterator().next();
            evictable.remove(oldest);
        }
        oldest.close();
    }
}
