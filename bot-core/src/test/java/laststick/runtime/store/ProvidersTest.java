package laststick.runtime.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.sql.SQLException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PostgreSQL as providers offer it: over TLS, and behind PgBouncer. The certificate is for localhost, and signs itself. */
class ProvidersTest {
    private static final Path PGBOUNCER = Path.of("/usr/sbin/pgbouncer");

    @TempDir
    Path folder;

    private final String url = TestDatabases.postgresUrl();

    private String at(String host, String parameters) {
        return url.replaceFirst("@[^@/:]+", "@" + host).replaceFirst("(\\?.*)?$", "?" + parameters);
    }

    private static String ask(String url, String query) throws SQLException {
        try (var connection =
                new PreparedConnection(new PostgresUrl(url).source("test", 30).getConnection())) {
            return connection.query(query, row -> row.text("answer")).get(0);
        }
    }

    private String certificate() throws SQLException {
        assumeTrue(ask(url, "SELECT current_setting('ssl') AS answer").equals("on"), "The server has no TLS");
        return ask(url, "SELECT pg_read_file(current_setting('ssl_cert_file')) AS answer");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sslmode=verify-full",
                "sslrootcert=system",
                "sslmode=verify-full&channel_binding=require&connect_timeout=10&target_session_attrs=read-write"
            })
    void theServerIsVerifiedByJavasTrustStore(String parameters) throws Exception {
        KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
        roots.load(null, null);
        var pem = new ByteArrayInputStream(certificate().getBytes(UTF_8));
        roots.setCertificateEntry(
                "server", CertificateFactory.getInstance("X.509").generateCertificate(pem));
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(roots);
        SSLContext trusting = SSLContext.getInstance("TLS");
        trusting.init(null, trust.getTrustManagers(), null);
        assertThatThrownBy(new Postgres(at("localhost", parameters))::check)
                .hasMessageContainingAll("PKIX", "sslrootcert=FILE");

        SSLContext usual = SSLContext.getDefault();
        SSLContext.setDefault(trusting);
        try {
            assertThat(ask(
                            at("localhost", parameters),
                            "SELECT version AS answer FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))
                    .startsWith("TLS");
            assertThatThrownBy(new Postgres(at("127.0.0.1", parameters))::check).hasMessageContaining("hostname");
        } finally {
            SSLContext.setDefault(usual);
        }
    }

    @Test
    void aProvidersOwnRootAndTheOperatorsApplicationNameAreUsed() throws Exception {
        Path root = Files.writeString(folder.resolve("root.crt"), certificate());
        String named = at("localhost", "sslmode=verify-full&application_name=Ada's%20bot&sslrootcert=" + root);
        try (StoreFixture book = new StoreFixture(new Postgres(named).awaitTurn(TestDatabases.DEAF))) {
            assertThat(book.write("over TLS")).isCompleted();
            assertThat(ask(url, "SELECT name AS answer FROM last_stick_holder")).startsWith("Ada_s bot ");
        }
    }

    @Test
    void aUnixSocketCarriesMuchDataAndKeepsTheTimeLimit() throws Exception {
        String sockets = ask(url, "SELECT split_part(current_setting('unix_socket_directories'), ',', 1) AS answer");
        assumeTrue(
                Files.exists(Path.of(UnixSockets.file(sockets, URI.create(url).getPort()))), "No socket is here");
        String local = at("", "sslmode=require&host=" + sockets);
        try (var connection =
                new PreparedConnection(new PostgresUrl(local).source("test", 30).getConnection())) {
            String much = "x".repeat(2_000_000);
            assertThat(connection.query("SELECT ? AS x WHERE inet_client_addr() IS NULL", row -> row.text("x"), much))
                    .containsExactly(much);
            connection.jdbc().setNetworkTimeout(Runnable::run, 50);
            assertThatThrownBy(() -> connection.query("SELECT pg_sleep(5)", row -> true))
                    .hasRootCauseInstanceOf(SocketTimeoutException.class);
        }
        assertThatThrownBy(new Postgres(at("", "host=" + folder))::check).hasMessageContaining(folder + "/.s.PGSQL.");
    }

    @Test
    void channelBindingIsRequiredInEarnest() {
        assertThatThrownBy(new Postgres(at("localhost", "sslmode=disable&channel_binding=require"))::check)
                .message()
                .containsIgnoringCase("channel binding");
    }

    @ParameterizedTest
    @CsvSource({"transaction, 0", "transaction, 1", "statement, 0", "session, 0"})
    void onlyAPoolerThatKeepsSessionsApartIsAccepted(String mode, int roundRobin) throws Exception {
        assumeTrue(Files.isExecutable(PGBOUNCER), "PgBouncer is not installed");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        URI server = URI.create(url);
        Path settings = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=%s port=%d user=%s
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                pool_mode = %s
                server_round_robin = %d
                min_pool_size = 3
                %s
                """.formatted(
                        server.getHost(),
                        server.getPort(),
                        server.getUserInfo().replaceFirst(":", " password="),
                        port,
                        mode,
                        roundRobin,
                        // It refuses to run as root.
                        System.getProperty("user.name").equals("root") ? "user = nobody" : ""));
        Path log = folder.resolve("log");
        Process pooler = new ProcessBuilder(PGBOUNCER.toString(), settings.toString())
                .redirectError(log.toFile())
                .start();
        try {
            await().untilAsserted(() -> assertThat(log).content().contains("process up"));
            Postgres pooled = new Postgres(TestDatabases.through(port, url));
            if (!mode.equals("session")) {
                assertThatThrownBy(pooled::check).hasMessageContainingAll("transaction pooler", "lock");
                return;
            }
            pooled.check();
            try (StoreFixture book = new StoreFixture(pooled.awaitTurn(TestDatabases.DEAF))) {
                assertThat(book.write("through the pooler")).isCompleted();
            }
        } finally {
            pooler.destroyForcibly().waitFor();
        }
    }
}
