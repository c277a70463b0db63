package laststick.app;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;

/** Tries the web table's public address as a page would: first its file, then its WebSocket, which some proxies drop. */
record TableCheck(TableSettings table, OkHttpClient client) {
    void run() {
        String address = table.address().toString();
        try (Response page =
                client.newCall(new Request.Builder().url(address).build()).execute()) {
            if (page.code() != 200) {
                throw failure("answered with status " + page.code());
            }
            if (!page.peekBody(1 << 16).string().contains("<title>Last Stick</title>")) {
                throw failure("shows another page than the table");
            }
        } catch (IOException e) {
            throw failure("cannot be reached (" + requireNonNullElse(e.getMessage(), e.toString()) + ")");
        }
        CompletableFuture<Boolean> opened = new CompletableFuture<>();
        WebSocket socket = client.newWebSocket(
                new Request.Builder().url(address + "socket").build(), new WebSocketListener() {
                    @Override
                    public void onOpen(WebSocket webSocket, Response response) {
                        opened.complete(true);
                    }

                    @Override
                    public void onFailure(WebSocket webSocket, Throwable failure, @Nullable Response response) {
                        opened.complete(false);
                    }
                });
        boolean passed = opened.join();
        socket.cancel();
        if (!passed) {
            throw failure("shows the table, but lets no WebSocket through");
        }
    }

    private UsageException failure(String what) {
        return new UsageException(Setting.LAST_STICK_TABLE_URL + ", " + table.address() + ", " + what
                + ". Check that serve is running, and that the proxy passes requests and WebSockets on to "
                + table.shownListen() + ".");
    }
}
