package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here connects. */
class PostgresUrlTest {
    private static final Map<String, String> ENVIRONMENT = Map.of("PGUSER", "me", "HOME", "/nowhere");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            postgresql://ada:s3cret@db/nim                          | ada@db:5432/nim          | s3cret
            POSTGRES://ada:p@ss:w/rd#1%@db:6543/nim?sslmode=require | ada@db:6543/nim          | p@ss:w/rd#1%
            postgres://ada:a?user=b@db/nim                          | ada@db:5432/nim          | a?user=b
            postgres://ada:12/34@db/nim                             | ada@db:5432/nim          | 12/34
            postgresql://ada:a%40b+c%C3%A9@[::1]/nim                | ada@[::1]:5432/nim       | a@b+cé
            postgresql://[::ffff:10.0.0.1]:1/n%20m                  | me@[::ffff:10.0.0.1]:1/n m | ""
            postgresql://ada:s3cret@one:6432,two/nim                | ada@one:6432,two:5432/nim | s3cret
            jdbc:postgresql://db/nim?user=ada&password=s3cret       | ada@db:5432/nim          | s3cret
            postgresql://ada:s3cret@db                              | ada@db:5432/ada          | s3cret
            postgresql://db:/                                       | me@db:5432/me            | ""
            postgresql://db:1/my@nim                                | me@db:1/my@nim           | ""
            postgresql://db:1/nim?user=ada@corp&password=a@b/c      | ada@corp@db:1/nim        | a@b/c
            postgresql://x:y@z:9/w?host=a,::1&port=7&dbname=nim&%75ser=ada | ada@a:7,[::1]:7/nim | y
            postgresql://%2Frun%2Fpg:7/nim                          | me@/nim?host=/run/pg&port=7 | ""
            postgresql:///nim?host=/run/pg&keepalives=1&sslmode=    | me@/nim?host=/run/pg&port=5432 | ""
            host=db port = 7 dbname='my nim' password='a \\' b'     | me@db:7/my nim           | a ' b
            password=a\\ b=c hostaddr=10.0.0.1 host=db              | me@10.0.0.1:5432/me      | a b=c
            """)
    void anAddressIsReadAsPsqlReadsItAndShownWithoutThePassword(String text, String location, String password) {
        assertThat(Postgres.isUrl(text)).isTrue();
        PostgresUrl url = new PostgresUrl(text, ENVIRONMENT);
        assertThat(url).hasToString("postgresql://" + location);
        assertThat(url.password()).isEqualTo(password);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            postgresql://ada:s3cret@db:99999/nim                             | port
            postgresql://ada:s3cret/nim                                      | port
            postgresql://ada:s3cret@[::1/nim                                 | brackets
            postgresql://ada:s3cret@d b/nim                                  | host
            postgresql://ada:s3cret%00@db/nim                                | password has a % escape
            postgresql://ada:s3cret%ff@db/nim                                | password has a % escape
            postgresql://ada:s3cret@db/nim?sslmod=require                    | sslmod
            postgresql://ada:s3cret@db/nim?sslmode=yes                       | sslmode
            postgresql://ada:s3cret@db/nim?connect_timeout=soon              | connect_timeout
            postgresql://ada:s3cret@db/nim?target_session_attrs=standby      | target_session_attrs
            postgresql://ada:s3cret@db/nim?sslmode=disable&sslrootcert=system | sslrootcert
            postgresql://db/nim?PGHOST=s3cret                                | PGHOST
            postgresql://db/nim?sslcrl=s3cret                                | sslcrl
            postgresql://db/nim?password=a&s3cret=b                          | what follows password
            postgresql://db/nim?password=a&s3cret                            | what follows password
            postgresql://db/nim&password=s3cret                              | dbname
            postgresql://db/nim?service=s3cret                               | service
            host=a,b,c port=1,2 password=s3cret                              | one for each host
            host=/run/pg,db password=s3cret                                  | Unix socket
            host=db password=my s3cret                                       | what follows password
            host=db password='s3cret                                         | closing quote
            user=ada;password=s3cret                                         | spaces
            Server=db;Password=s3cret                                        | Server
            """)
    void aFaultIsNamedAndNoValueIsQuoted(String text, String part) {
        assertThat(Postgres.isUrl(text)).isTrue();
        assertThatThrownBy(() -> new PostgresUrl(text, ENVIRONMENT))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining(part)
                .hasMessageNotContaining("s3cret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/last-stick.db", "data/user=1.db", "my games.db", "postgres.db"})
    void aFileIsNoAddress(String text) {
        assertThat(Postgres.isUrl(text)).isFalse();
    }

    @Test
    void whatIsLeftOutComesFromTheServiceFileTheEnvironmentAndThePasswordFile(@TempDir Path home) throws IOException {
        Files.writeString(
                home.resolve(".pg_service.conf"), "[other]\nhost=no\n[nim]\n# ours\nhost=db\nuser=no\n[last]\nport=1");
        Files.writeString(home.resolve(".pgpass"), "db:*:*:ben:no\n*:7:games:ada:a\\:b\n*:*:*:*:no");
        PostgresUrl url = new PostgresUrl(
                "service=nim user=ada",
                Map.of("HOME", home.toString(), "PGHOST", "no", "PGPORT", "7", "PGDATABASE", "games"));

        assertThat(url).hasToString("postgresql://ada@db:7/games");
        assertThat(url.password()).isEqualTo("a:b");
    }

    @Test
    void withNoHostItIsTheLocalSocket() {
        assertThat(new PostgresUrl("postgresql://", ENVIRONMENT).toString()).startsWith("postgresql://me@/me?host=/");
    }

    @Test
    void aRootCertificateThatIsNamedIsUsed() {
        PostgresUrl url = new PostgresUrl("host=db sslmode=require sslrootcert=root.crt", ENVIRONMENT);
        assertThat(url.source("test", 0).getSslMode()).isEqualTo("verify-ca");
    }
}
