package laststick.runtime.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.file.InvalidPathException;

/** A connected Unix socket. Java offers one only as a channel, whose own streams know no time limit. */
final class UnixSocket extends Socket {
    private final SocketChannel channel;
    private final Selector selector;

    UnixSocket(String file) throws IOException {
        try {
            channel = SocketChannel.open(UnixDomainSocketAddress.of(file));
        } catch (IOException | InvalidPathException | UnsupportedOperationException e) {
            throw new SocketException(file + ": " + e.getMessage());
        }
        channel.configureBlocking(false);
        selector = Selector.open();
    }

    @Override
    public boolean isConnected() {
        return true;
    }

    @Override
    public InputStream getInputStream() {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                ByteBuffer buffer = ByteBuffer.wrap(bytes, from, length);
                int read;
                while ((read = channel.read(buffer)) == 0 && length > 0) {
                    await(SelectionKey.OP_READ);
                }
                return read;
            }
        };
    }

    @Override
    public OutputStream getOutputStream() {
        return new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                for (ByteBuffer buffer = ByteBuffer.wrap(bytes, from, length); buffer.hasRemaining(); ) {
                    if (channel.write(buffer) == 0) {
                        await(SelectionKey.OP_WRITE);
                    }
                }
            }
        };
    }

    /** The driver never reads and writes at once, so one selector serves both. */
    private void await(int operation) throws IOException {
        try {
            channel.register(selector, operation);
            if (selector.select(ready -> {}, getSoTimeout()) == 0) {
                throw Thread.currentThread().isInterrupted()
                        ? new InterruptedIOException()
                        : new SocketTimeoutException("The server does not answer");
            }
        } catch (ClosedSelectorException | CancelledKeyException e) {
            throw new SocketException("The socket is closed");
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try (channel;
                selector) {
            super.close();
        }
    }
}
