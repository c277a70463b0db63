package laststick.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import laststick.discord.Bot.Shown;
import laststick.platform.Outcome;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Over TLS all calls share one HTTP/2 connection, as they do with Discord itself. */
class TlsTest {
    @RegisterExtension
    final Bot bot = new Bot();

    final Set<String> versions = ConcurrentHashMap.newKeySet();

    @Test
    void aConnectionThatDiesInSilenceIsReplaced() throws IOException {
        HeldCertificate certificate = new HeldCertificate.Builder()
                .addSubjectAlternativeName(bot.apiUrl.getHost())
                .build();
        HandshakeCertificates tls = new HandshakeCertificates.Builder()
                .heldCertificate(certificate)
                .addTrustedCertificate(certificate.certificate())
                .build();
        try (MockWebServer front = inFrontOfTheFake(tls);
                Relay relay = new Relay(front.getPort())) {
            bot.apiUrl = HttpUrl.get(bot.apiUrl)
                    .newBuilder()
                    .scheme("https")
                    .port(relay.port())
                    .build()
                    .uri();
            bot.client = () -> new OkHttpClient.Builder().sslSocketFactory(tls.sslSocketFactory(), tls.trustManager());
            bot.start();
            Shown board = bot.board(bot.group);

            relay.silence();
            bot.redraw(board, "Perhaps lost");

            assertThat(bot.move(bot.press(bot.ada, board, "A1"), "Ada took 1")).isInstanceOf(Outcome.Accepted.class);
            assertThat(board.message().text()).isEqualTo("Ada took 1");
            assertThat(versions).containsExactly("HTTP/2");
            bot.adapter.close();
        }
    }

    private MockWebServer inFrontOfTheFake(HandshakeCertificates tls) throws IOException {
        OkHttpClient plain = new OkHttpClient();
        MockWebServer front = new MockWebServer();
        front.useHttps(tls.sslSocketFactory());
        front.setDispatcher(new Dispatcher() {
            @Override
            public MockResponse dispatch(RecordedRequest call) {
                versions.add(call.getVersion());
                Request passedOn = new Request.Builder()
                        .url(bot.discord.apiUrl().resolve(call.getTarget()).toString())
                        .method(
                                call.getMethod(),
                                call.getBodySize() == 0 ? null : RequestBody.create(call.getBody(), null))
                        .header("Authorization", call.getHeaders().get("Authorization"))
                        .header("User-Agent", call.getHeaders().get("User-Agent"))
                        .build();
                try (Response response = plain.newCall(passedOn).execute()) {
                    return new MockResponse.Builder()
                            .code(response.code())
                            .body(response.body().string())
                            .build();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
        front.start(InetAddress.getLoopbackAddress(), 0);
        return front;
    }
}
