package laststick.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import javax.net.ServerSocketFactory;
import javax.net.ssl.SSLContext;
import laststick.testkit.FakeProxy;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxiesTest {
    private static final HeldCertificate CERTIFICATE = new HeldCertificate.Builder()
            .addSubjectAlternativeName("platform.invalid")
            .addSubjectAlternativeName("localhost")
            .build();
    private static final HandshakeCertificates TLS = new HandshakeCertificates.Builder()
            .heldCertificate(CERTIFICATE)
            .addTrustedCertificate(CERTIFICATE.certificate())
            .build();

    private SSLContext usualTrust;
    private HttpsServer platform;

    @BeforeEach
    void startPlatform() throws Exception {
        usualTrust = SSLContext.getDefault();
        SSLContext.setDefault(TLS.sslContext());
        platform = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        platform.setHttpsConfigurator(new HttpsConfigurator(TLS.sslContext()));
        platform.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody()
                        .write(exchange.getRequestHeaders().keySet().toString().getBytes(UTF_8));
            }
        });
        platform.start();
    }

    @AfterEach
    void stopPlatform() {
        platform.stop(0);
        SSLContext.setDefault(usualTrust);
    }

    private static Proxies all(String proxy, String noProxy) {
        Optional<ProxyServer> server = Optional.of(ProxyServer.parse(proxy));
        return new Proxies(server, server, noProxy);
    }

    /** The names of the headers that the platform saw. */
    private String callThrough(String proxy) throws IOException {
        String url = "https://platform.invalid:" + platform.getAddress().getPort();
        try (Response response = all(proxy, "")
                .clientFor(url)
                .sslSocketFactory(TLS.sslSocketFactory(), TLS.trustManager())
                .build()
                .newCall(new Request.Builder().url(url).build())
                .execute()) {
            return response.body().string();
        }
    }

    private static FakeProxy proxy(String scheme, String login) throws IOException {
        return new FakeProxy(
                login,
                scheme.equals("https") ? TLS.sslContext().getServerSocketFactory() : ServerSocketFactory.getDefault());
    }

    @ParameterizedTest
    @CsvSource({"http, CONNECT", "https, CONNECT", "socks5, SOCKS", "socks5h, SOCKS"})
    void theProxyLooksTheNameUpAndAloneSeesThePassword(String scheme, String way) throws IOException {
        try (FakeProxy proxy = proxy(scheme, "ada:p@ss+wörd")) {
            assertThatIOException().isThrownBy(() -> callThrough(scheme + "://ada:wrong@" + proxy.address()));
            assertThat(proxy.passed()).isEmpty();

            assertThat(callThrough(scheme + "://ada:p%40ss+w%C3%B6rd@" + proxy.address()))
                    .contains("Host")
                    .doesNotContainIgnoringCase("proxy");
            assertThat(proxy.passed())
                    .containsExactly(
                            way + " platform.invalid:" + platform.getAddress().getPort());
        }
    }

    @Test
    void aProxyWhoseCertificateNamesAnotherIsNotUsed() throws IOException {
        try (FakeProxy proxy = proxy("https", "")) {
            assertThatIOException()
                    .isThrownBy(() -> callThrough("https://" + proxy.address().replace("localhost", "127.0.0.1")));
            assertThat(proxy.passed()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', emptyValue = "", textBlock = """
            proxy_1                      | http://proxy_1:1080            | ''
            HTTPS://proxy/               | https://proxy:443              | ''
            socks://[::1]:9050           | socks5://[::1]:9050            | ''
            ada:a@b:c 100%@10.0.0.1:3128 | http://(hidden)@10.0.0.1:3128  | a@b:c 100%
            """)
    void anAddressHasCurlsDefaults(String text, String shown, String password) {
        assertThat(ProxyServer.parse(text)).hasToString(shown).returns(password, ProxyServer::password);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                        | http://127.0.0.1:8081     | false
            ''                        | http://localhost          | false
            *                         | https://api.telegram.org  | true
            x.org, .Telegram.org      | https://api.telegram.org  | true
            x.org discord.gg.         | wss://gateway.discord.gg  | true
            gram.org,api.telegram     | https://api.telegram.org  | false
            localhost                 | http://127.0.0.1          | false
            0.0.1                     | http://127.0.0.1          | false
            300.1.1.1,a:b,127.0.0.1   | ws://127.0.0.1:80         | true
            10.16.0.0/12              | http://10.31.2.3          | true
            10.16.0.0/12,::/0         | http://10.32.0.0          | false
            10.0.0.1/33               | http://10.0.0.1           | false
            0:0::1                    | http://[::1]:8081         | true
            """)
    void onlyWhatIsListedIsCalledDirectly(String noProxy, String url, boolean direct) {
        assertThat(all("proxy", noProxy).forUrl(url).isEmpty()).isEqualTo(direct);
    }

    @Test
    void eachSchemeHasItsOwnProxy() {
        Proxies proxies = new Proxies(Optional.of(ProxyServer.parse("secure")), Optional.empty(), "");

        assertThat(proxies.forUrl("wss://gateway.discord.gg")).isPresent();
        assertThat(proxies.forUrl("http://bot-api:8081")).isEmpty();
    }
}
