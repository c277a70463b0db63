package laststick.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedStage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import laststick.http.WebServer.Response;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebServerTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final List<Socket> clients = new ArrayList<>();
    private final CompletableFuture<Void> asked = new CompletableFuture<>();
    private final CompletableFuture<Response> later = new CompletableFuture<>();
    private WebServer server;

    @BeforeEach
    void start() throws IOException {
        server = WebServer.start("test", new InetSocketAddress(LOOPBACK, 0), this::answer);
    }

    private CompletionStage<Response> answer(WebRequest request) {
        return switch (request.path()) {
            case "/echo" ->
                request.body()
                        .thenApply(body -> new Response(
                                200,
                                Map.of("Asked", request.method() + request.header("x-name")),
                                new String(body, UTF_8)));
            case "/later" -> {
                asked.complete(null);
                yield later;
            }
            case "/bug" -> throw new IllegalStateException("on purpose");
            default -> completedStage(Response.of(403));
        };
    }

    @AfterEach
    void stop() throws IOException {
        for (Socket client : clients) {
            client.close();
        }
        server.close();
    }

    private Socket send(String text) throws IOException {
        Socket client = new Socket(LOOPBACK, server.port());
        clients.add(client);
        client.setSoTimeout(20_000);
        client.getOutputStream().write(text.getBytes(UTF_8));
        return client;
    }

    private static String post(String path, int length) {
        return "POST " + path + " HTTP/1.1\r\nHost: x\r\nContent-Length: " + length + "\r\n\r\n";
    }

    private static String status(Socket client) throws IOException {
        return new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8))
                .readLine()
                .split(" ", -1)[1];
    }

    @Test
    void aRequestReachesTheHandlerWhole() throws IOException {
        Socket client = send("PUT /echo?a=1 HTTP/1.0\r\nX-Name: Ada\r\nContent-Length: 4\r\n\r\nC2é");
        assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
                .contains("200 OK", "Asked: PUTAda")
                .endsWith("\r\n\r\nC2é")
                .doesNotContain("Jetty");
    }

    @Test
    void moreStalledClientsThanConnectionsHoldUpNobody() throws IOException {
        Socket waiting = send(post("/later", 0));
        asked.join();
        for (int i = 0; i < EvictingConnector.MOST_EVICTABLE + 200; i++) {
            send(i % 2 == 0 ? "GET / HTTP/1.1\r\n" : post("/echo", 9) + "half");
        }
        assertThat(status(send(post("/echo", 0)))).isEqualTo("200");
        assertThat(clients.subList(1, 3))
                .allSatisfy(oldest -> assertThat(oldest.getInputStream().read()).isEqualTo(-1));
        later.complete(Response.of(202));
        assertThat(status(waiting)).isEqualTo("202");
    }

    @Test
    void aDoubledSlashIsNoError() throws IOException {
        assertThat(status(send(post("//other", 0)))).isEqualTo("403");
    }

    @Test
    void aRequestIsRefusedWithoutWaitingForItsBody() throws IOException {
        assertThat(status(send(post("/other", 9)))).isEqualTo("403");
    }

    @Test
    void aBodyAboveAMegabyteIsRefused() throws IOException {
        assertThat(status(send(post("/echo", 2_000_000)))).isEqualTo("413");
        String chunked = "POST /echo HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n100001\r\n";
        assertThat(status(send(chunked + "x".repeat(0x100001)))).isEqualTo("413");
    }

    @Test
    void aHandlerThatThrowsGivesA500() throws IOException {
        assertThat(status(send(post("/bug", 0)))).isEqualTo("500");
    }

    @Test
    void theAddressIsHeldUntilItCloses() throws IOException {
        InetSocketAddress address = new InetSocketAddress(LOOPBACK, server.port());
        assertThatIOException().isThrownBy(() -> WebServer.start("second", address, this::answer));
        server.close();
        server = WebServer.start("second", address, this::answer);
        assertThat(status(send(post("/echo", 0)))).isEqualTo("200");
    }
}
