package laststick.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import laststick.http.Proxies;
import laststick.telegram.TelegramAdapter.Webhook;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebhookTest extends AdapterFixture {
    private static final String SECRET = "a-secret_1";
    private static final String COMMAND = """
            {"update_id": 1, "message": {"message_id": 1, "date": 1, "text": "/posted",
             "chat": {"id": 9, "type": "private"}, "from": {"id": 9, "is_bot": false, "first_name": "Eve"}}}""";

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private Webhook webhook;

    @BeforeEach
    void findAPort() throws IOException {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            URI url = URI.create("http://127.0.0.1:" + socket.getLocalPort() + "/telegram");
            webhook = new Webhook(url, (InetSocketAddress) socket.getLocalSocketAddress(), SECRET);
        }
    }

    private void listen() {
        start(new TelegramAdapter(FakeTelegram.TOKEN, telegram.apiUrl(), webhook, Proxies.NONE, BRISK));
        until(adapter::ready);
    }

    @Test
    void anUpdateIsConfirmedOnlyOnceItIsCommitted() throws Exception {
        CompletableFuture<Void> commit = new CompletableFuture<>();
        core = event -> commit;
        listen();
        people.say(ada, group, "/slow");
        nextCommand();
        core = event -> CompletableFuture.completedFuture(null);

        assertNothingElseArrived();
        until(() -> telegram.unconfirmed() == 1);
        commit.complete(null);
        until(() -> telegram.unconfirmed() == 0);
        assertThat(telegram.calls("getUpdates")).isZero();
    }

    @Test
    void aFailedCommitComesAgain() throws Exception {
        core = event -> CompletableFuture.failedFuture(new IllegalStateException("closing"));
        listen();
        people.say(ada, group, "/play");

        assertThat(nextCommand().interaction().id())
                .isEqualTo(nextCommand().interaction().id());
    }

    @Test
    void anUpdateThatCannotBeReadIsConfirmed() {
        listen();
        faults.sendUpdate("message", "[]");

        until(() -> telegram.unconfirmed() == 0);
        assertThat(events).isEmpty();
    }

    @Test
    void onlyAnUpdateWithTheSecretGetsIn() throws Exception {
        listen();

        assertThat(statusOf(null, COMMAND)).isEqualTo(403);
        assertThat(statusOf(SECRET + "x", COMMAND)).isEqualTo(403);
        assertThat(statusOf(SECRET, "not JSON")).isEqualTo(400);
        assertThat(answerToABodyOf((1 << 20) + 1)).startsWith("HTTP/1.1 413");
        assertThat(events).isEmpty();
        assertThat(statusOf(SECRET, COMMAND)).isEqualTo(200);
        assertThat(nextCommand().name()).isEqualTo("posted");
    }

    @Test
    void aWebhookThatTelegramCannotReachShowsAsAnOutage() throws Exception {
        // Telegram is sent to a server that refuses it, as a broken proxy would.
        webhook = new Webhook(telegram.apiUrl(), webhook.listen(), SECRET);
        listen();
        people.say(ada, group, "/play");

        until(() -> !adapter.ready() && !log.isEmpty());
        assertThat(log).singleElement().asString().contains("cannot deliver to the webhook", "404");
    }

    @Test
    void aWebhookThatSomeoneElseSetsIsNamedAsTheCause() throws Exception {
        listen();
        until(() -> telegram.calls("getWebhookInfo") > 0 && telegram.connected());
        assertThat(done(adapter.probe())).isTrue();
        faults.setForeignWebhook();

        until(() -> !adapter.ready() && !log.isEmpty());
        assertThat(log).singleElement().asString().contains("Someone else has set a webhook");
    }

    @Test
    void strangersWhoNeverFinishTheirRequestsHoldUpNoUpdate() throws Exception {
        listen();
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int count = 0; count < 220; count++) {
                Socket socket = new Socket(
                        webhook.listen().getAddress(), webhook.listen().getPort());
                stalled.add(socket);
                String body = count % 2 == 0 ? "" : "Content-Length: 99\r\n\r\n{";
                socket.getOutputStream().write(("POST / HTTP/1.1\r\nHost: bot\r\n" + body).getBytes(UTF_8));
            }

            assertThat(statusOf(SECRET, COMMAND)).isEqualTo(200);
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void aPortInUseIsNamedAndTriedAgain() throws Exception {
        try (ServerSocket squatter = new ServerSocket()) {
            squatter.bind(webhook.listen());
            start(new TelegramAdapter(FakeTelegram.TOKEN, telegram.apiUrl(), webhook, Proxies.NONE, BRISK));
            until(() -> !log.isEmpty());
        }

        assertNothingElseArrived();
        assertThat(log.get(0))
                .contains("cannot listen", Integer.toString(webhook.listen().getPort()));
    }

    @Test
    void goingBackToPollingLosesNothing() throws Exception {
        listen();
        adapter.close();
        people.say(ada, group, "/meanwhile");

        connect();

        assertThat(nextCommand().name()).isEqualTo("meanwhile");
    }

    @Test
    void theSecretIsCheckedAndNeverPrinted() {
        assertThat(webhook.toString()).doesNotContain(SECRET);
        assertThatThrownBy(() -> new Webhook(webhook.publicUrl(), webhook.listen(), "two words"))
                .hasMessageContaining("A-Z")
                .hasMessageNotContaining("two words");
    }

    /** Only announces it. A client that was still sending could lose the refusal when the server hangs up. */
    private String answerToABodyOf(int bytes) throws IOException {
        URI url = webhook.publicUrl();
        try (Socket socket = new Socket(url.getHost(), url.getPort())) {
            String head =
                    "POST %s HTTP/1.1\r\nHost: bot\r\nX-Telegram-Bot-Api-Secret-Token: %s\r\nContent-Length: %d\r\n\r\n";
            socket.getOutputStream()
                    .write(head.formatted(url.getPath(), SECRET, bytes).getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }

    private int statusOf(String secret, String body) throws Exception {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(webhook.publicUrl()).POST(HttpRequest.BodyPublishers.ofString(body));
        if (secret != null) {
            request.header("X-Telegram-Bot-Api-Secret-Token", secret);
        }
        return client.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }
}
