package laststick.runtime.store;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.net.SocketFactory;

/** Connects PostgreSQL's driver to a Unix socket. It is public because the driver makes one by its name. */
public final class UnixSockets extends SocketFactory {
    private final String file;

    public UnixSockets(String file) {
        this.file = file;
    }

    /** The socket of the server that has this port. */
    static String file(String folder, int port) {
        return folder + "/.s.PGSQL." + port;
    }

    @Override
    public Socket createSocket() throws IOException {
        return new UnixSocket(file);
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket();
    }
}
