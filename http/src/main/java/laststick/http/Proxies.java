package laststick.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.Authenticator;
import java.net.PasswordAuthentication;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.http.ProxyServer.Kind;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Chooses the proxy for each address that the bot calls, by curl's rules, and sets an HTTP client up for it. */
public final class Proxies {
    public static final Proxies NONE = new Proxies(Optional.empty(), Optional.empty(), "");

    private static final String LOGIN = "Proxy-Authorization";

    private final Optional<ProxyServer> forHttps;
    private final Optional<ProxyServer> forHttp;
    private final NoProxyList exempt;

    /**
     * If a SOCKS proxy has a login, this sets the JDK's one {@link Authenticator}, which is the only way to give it.
     *
     * @param noProxy the hosts that are called directly, as {@code NO_PROXY} lists them
     */
    public Proxies(Optional<ProxyServer> forHttps, Optional<ProxyServer> forHttp, String noProxy) {
        this.forHttps = forHttps;
        this.forHttp = forHttp;
        this.exempt = new NoProxyList(noProxy);
        List<ProxyServer> socks = Stream.concat(forHttps.stream(), forHttp.stream())
                .filter(proxy -> proxy.kind() == Kind.SOCKS5 && !proxy.user().isEmpty())
                .toList();
        if (!socks.isEmpty()) {
            Authenticator.setDefault(new SocksLogins(socks));
        }
    }

    /** The proxy for an http, https, ws or wss address, if it has one. */
    public Optional<ProxyServer> forUrl(String url) {
        HttpUrl target = HttpUrl.get(url.replaceFirst("(?i)^ws", "http"));
        return (target.isHttps() ? forHttps : forHttp).filter(proxy -> !exempt.contains(target.host()));
    }

    /** The start of a client for the server at this address. With no proxy for it, the client is OkHttp's default. */
    public OkHttpClient.Builder clientFor(String url) {
        OkHttpClient.Builder client = new OkHttpClient.Builder();
        forUrl(url).ifPresent(proxy -> {
            client.proxy(proxy.toProxy());
            if (proxy.kind() == Kind.HTTPS) {
                client.socketFactory(new TlsSockets());
            }
            if (proxy.kind() != Kind.SOCKS5 && !proxy.user().isEmpty()) {
                logIn(client, Credentials.basic(proxy.user(), proxy.password(), UTF_8));
            }
        });
        return client;
    }

    /** The login goes with each plain request and each tunnel's opening, unasked, and never through a tunnel. */
    private static void logIn(OkHttpClient.Builder client, String login) {
        client.addNetworkInterceptor(chain -> {
            Request request = chain.request();
            return chain.proceed(
                    request.isHttps()
                            ? request
                            : request.newBuilder().header(LOGIN, login).build());
        });
        client.proxyAuthenticator((route, response) -> {
            Request request = response.request();
            return request.method().equals("CONNECT") && request.header(LOGIN) == null
                    ? request.newBuilder().header(LOGIN, login).build()
                    : null;
        });
    }

    /** Gives each SOCKS proxy its login, and nobody else anything. */
    private static final class SocksLogins extends Authenticator {
        private final List<ProxyServer> proxies;

        SocksLogins(List<ProxyServer> proxies) {
            this.proxies = proxies;
        }

        @Override
        protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            return proxies.stream()
                    .filter(proxy -> "SOCKS5".equals(getRequestingProtocol())
                            && proxy.host().equals(getRequestingHost())
                            && proxy.port() == getRequestingPort())
                    .map(proxy -> new PasswordAuthentication(
                            bytes(proxy.user()), bytes(proxy.password()).toCharArray()))
                    .findFirst()
                    .orElse(null);
        }

        /** The JDK sends each character as one byte. */
        private static String bytes(String text) {
            return new String(text.getBytes(UTF_8), ISO_8859_1);
        }
    }
}
