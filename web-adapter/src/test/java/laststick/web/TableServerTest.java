package laststick.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import laststick.LastStick;
import laststick.Outsiders;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Database;
import laststick.runtime.store.Databases;
import laststick.testkit.FakeUser;
import laststick.testkit.table.FakePage;
import laststick.testkit.telegram.FakeTelegram;
import laststick.testkit.telegram.MiniApps;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;

/** The real server and core, with pages that behave and pages that do not. */
class TableServerTest {
    private static final URI ADDRESS = URI.create("https://table.example.org/");
    private static final InetSocketAddress LOOPBACK = InetSocketAddress.createUnresolved("127.0.0.1", 0);
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final Database database = Databases.inMemory();
    private final LastStick core = LastStick.start(
            database,
            List.of(),
            new LastStick.Config(PartialOptions.NONE, false, false, time -> {}, ADDRESS, Outsiders.ADMITTED, Set.of()));
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private final List<Socket> sockets = new ArrayList<>();
    private TableServer server;

    @BeforeEach
    void listen() throws IOException {
        ((Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME)).setLevel(Level.WARN);
        log.start();
        ours().setLevel(Level.DEBUG);
        ours().setAdditive(false);
        ours().addAppender(log);
        server = TableServer.local(LOOPBACK, core::connect);
    }

    @AfterEach
    void stop() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        server.close();
        core.close();
        database.close();
        ours().detachAppender(log);
        assertThat(log.list).noneMatch(line -> line.getLevel().isGreaterOrEqual(Level.WARN));
        assertThat(log.list).noneMatch(line -> line.getFormattedMessage().contains("hash="));
    }

    private static Logger ours() {
        return (Logger) LoggerFactory.getLogger("laststick");
    }

    private void serveChats(URI address) throws IOException {
        serve(new ChatAccess(address, FakeTelegram.TOKEN), TableServer.Patience.USUAL);
    }

    private void serve(Access access, TableServer.Patience patience) throws IOException {
        server.close();
        server = new TableServer(LOOPBACK, core::connect, access, patience);
    }

    private Socket connect(String request) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        sockets.add(socket);
        socket.setSoTimeout(20_000);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    private Socket upgrade(String path, String headers) throws IOException {
        return connect("GET " + path + " HTTP/1.1\r\n" + headers
                + "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13"
                + "\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    }

    private static String status(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .readLine()
                .split(" ", -1)[1];
    }

    private FakePage page() {
        return new FakePage(server.port());
    }

    private FakePage inAMatch() {
        FakePage page = page().hello();
        page.ask(FakePage.request("start").put("text", "two")).join();
        return page;
    }

    private HttpResponse<byte[]> get(String path, String... headers) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path));
        return HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    @Test
    void thePageComesCompressedWithAStrictPolicyAndNoCookie() throws Exception {
        serveChats(ADDRESS);

        HttpResponse<byte[]> page = get("/under/a/path/?match=abc", "Accept-Encoding", "br, gzip");

        assertThat(new GZIPInputStream(new ByteArrayInputStream(page.body())).readAllBytes())
                .isEqualTo(get("/").body());
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .matches("default-src 'none'; script-src 'self' 'sha256-[^' ]+';.*")
                .endsWith("connect-src 'self' wss://table.example.org;"
                        + " frame-ancestors https://web.telegram.org https://webk.telegram.org")
                .doesNotContain("unsafe");
        assertThat(page.headers().map()).doesNotContainKeys("set-cookie", "server");
        assertThat(get("/", "If-None-Match", page.headers().firstValue("ETag").orElseThrow())
                        .statusCode())
                .isEqualTo(304);
        assertThat(get("/main.js").headers().firstValue("Content-Type")).contains("text/javascript; charset=utf-8");
    }

    @Test
    void everyFileOfThePageIsServedAndCountsTowardsItsRelease() throws IOException {
        Path page = Path.of("src/main/resources/laststick/web/page");
        try (Stream<Path> files = Files.walk(page)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> page.relativize(file).toString().replace('\\', '/')))
                    .containsExactlyInAnyOrderElementsOf(
                            Index.under("/").files().keySet());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/nothing.js", "/Wire.class", "/..%2FWire.class", "/../text/en.properties", "/socket"})
    void nothingButThePagesFilesIsServed(String path) throws Exception {
        assertThat(get(path).statusCode()).isIn(400, 404);
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:1, http://127.0.0.1:1, 101",
        "localhost:1, http://localhost:1, 101",
        "127.0.0.1:1, https://other.example, 403",
        "127.0.0.1:1, http://127.0.0.1:2, 403",
        "127.0.0.1:1, null, 403",
        "other.example:1, http://other.example:1, 403"
    })
    void aLocalTableTakesOrdersFromItsOwnPageAlone(String host, String origin, int status) throws IOException {
        assertThat(status(upgrade("/socket", "Host: " + host + "\r\nOrigin: " + origin)))
                .isEqualTo("" + status);
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:1, Accept: */*, coins",
        "192.168.1.2:1, Accept: */*, Only its owner",
        "127.0.0.1:1, X-Forwarded-For: 192.168.1.3, Only its owner",
        "localhost:1, X-Real-IP: 192.168.1.3, Only its owner",
        "tunnel.example, Forwarded: for=192.168.1.3, Only its owner"
    })
    void loopbackThroughAProxyIsNotTheOwner(String host, String header, String answer) throws IOException {
        Socket socket = upgrade("/socket", "Host: " + host + "\r\n" + header);
        assertThat(status(socket)).isEqualTo("101");

        socket.getOutputStream().write(new byte[] {(byte) 0x81, (byte) 0x90, 0, 0, 0, 0});
        socket.getOutputStream().write("{\"type\":\"hello\"}".getBytes(UTF_8));

        assertThat(new Scanner(socket.getInputStream(), ISO_8859_1).findWithinHorizon("\"coins\"|Only its owner", 0))
                .contains(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/nim/", "/", "//", "/nim//", "//nim/"})
    void underAPathTheSlashesDoNotMatter(String prefix) throws Exception {
        serveChats(ADDRESS.resolve("/nim/"));

        for (String page : List.of(prefix, "/nim", "/nim?match=abc")) {
            assertThat(new String(get(page).body(), UTF_8))
                    .contains("src=\"/nim/main.js\"", "href=\"/nim/shared/base.css\"", "href=\"#close\"");
        }
        for (String file : List.of("main.js", "shared/stick.svg", "game/game.html", "home/options.css")) {
            assertThat(get(prefix + file).statusCode()).isEqualTo(200);
        }
        assertThat(status(upgrade(prefix + "socket", "Host: table.example.org")))
                .isEqualTo("101");
    }

    @Test
    void silentSocketsAndStalledRequestsGiveWayToPlayers() throws Exception {
        serve(new LocalAccess("127.0.0.1"), new TableServer.Patience(Duration.ofHours(1), Duration.ofHours(1)));
        FakePage seated = inAMatch();
        Socket oldest = upgrade("/socket", "Host: localhost");
        assertThat(status(oldest)).isEqualTo("101");

        for (int n = 0; n < 600; n++) {
            upgrade("/socket", "Host: localhost");
            connect("GET / HTTP/1.1\r\n");
        }

        assertThat(oldest.getInputStream().read()).isEqualTo(-1);
        assertThat(get("/").statusCode()).isEqualTo(200);
        assertThat(page().hello().shown().path("matches")).hasSize(1);
        assertThat(seated.ask(seated.take(0, 1)).join().path("done").asBoolean())
                .isTrue();
    }

    @Test
    void aSocketThatSaysNoHelloIsClosedAndOneThatDidStays() throws IOException {
        serve(new LocalAccess("127.0.0.1"), new TableServer.Patience(Duration.ofSeconds(1), Duration.ofHours(1)));
        FakePage greeted = page().hello();

        assertThat(page().closed().join()).isEmpty();

        assertThat(greeted.ask(FakePage.request("open")).join().path("done").asBoolean())
                .isTrue();
    }

    @Test
    void aPageThatFallsSilentIsClosed() throws IOException {
        serve(new LocalAccess("127.0.0.1"), new TableServer.Patience(Duration.ofHours(1), Duration.ofSeconds(1)));

        assertThat(page().hello().closed().join()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "[]",
                "null",
                "{}{}",
                "{'type':'hello'}",
                "{'type':'dance','id':'1'}",
                "{'type':'open'}",
                "{'type':'open','id':'1','match':'\\u0000'}",
                "{'type':'start','id':'1','text':'three'}",
                "{'type':'start','id':'1','text':'bot','options':{'rows':7}}",
                "{'type':'act','id':'1','seat':'green'}",
                "{'type':'act','id':'1','seat':'red','count':1e99}"
            })
    void aMalformedMessageClosesItsOwnSocketAlone(String message) {
        FakePage other = inAMatch();
        FakePage page = page().hello();

        page.send(message.replace('\'', '"'));

        assertThat(page.closed().join()).contains("do not understand");
        assertThat(other.ask(other.take(2, 2)).join().path("done").asBoolean()).isTrue();
        assertThat(other.rows()).containsExactly(1, 3, 3, 7);
    }

    @Test
    void numbersFarOutOfRangeAreNoSuchTake() {
        FakePage page = inAMatch();

        for (int number : List.of(-1, Integer.MIN_VALUE, Integer.MAX_VALUE)) {
            assertThat(page.ask(page.take(number, 1)).join().path("text").asText())
                    .contains("not possible");
            assertThat(page.ask(page.take(0, number)).join().path("text").asText())
                    .contains("not possible");
        }
    }

    @Test
    void anOversizedMessageIsRefusedAsSuch() {
        FakePage page = page();

        page.send("x".repeat(PageSocket.LONGEST_MESSAGE + 1));

        assertThat(page.closed().join()).contains("too long");
    }

    @Test
    void aFloodIsCutOff() {
        FakePage other = inAMatch();
        FakePage page = page().hello();

        for (int sent = 0; sent < 20 * PageSocket.MESSAGES_AT_ONCE; sent++) {
            page.send("{\"type\":\"ping\"}");
        }

        assertThat(page.closed().join()).contains("too much at once");
        assertThat(other.ask(other.take(0, 1)).join().path("done").asBoolean()).isTrue();
    }

    @Test
    void onlyFreshSignedLaunchDataGetsIn() throws IOException {
        try (FakeTelegram telegram = FakeTelegram.start()) {
            FakeUser ada = telegram.user("Ada");
            String fresh = MiniApps.launchData(ada, "", Instant.now());
            String old = MiniApps.launchData(ada, "", Instant.now().minus(Duration.ofHours(25)));
            serveChats(ADDRESS);

            assertThat(page().hello().closed().join()).contains("from the bot");
            assertThat(page().hello("launchData", fresh.replace("Ada", "Eve"))
                            .closed()
                            .join())
                    .contains("not valid");
            assertThat(page().hello("link", "discord.1..99999999999.abc")
                            .closed()
                            .join())
                    .contains("has expired");
            assertThat(page().hello("launchData", old).closed().join()).contains("expired");
            assertThat(page().hello("launchData", fresh).shown().path("coins").asInt())
                    .isEqualTo(60);
        }
    }
}
