package laststick.runtime.store;

import static java.util.concurrent.TimeUnit.SECONDS;
import static laststick.runtime.store.TestDatabases.CUT_THE_WRITER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import laststick.runtime.store.StoreException.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PostgresTest {
    private final List<String> story = new CopyOnWriteArrayList<>();

    private FutureTask<Database> start(String name, String url) {
        FutureTask<Database> turn = new FutureTask<>(() -> {
            Database database = new Postgres(url).awaitTurn(new Postgres.Listener() {
                @Override
                public void standingBy() {
                    story.add(name + " stands by");
                }

                @Override
                public void lost() {
                    story.add(name + " stops");
                }
            });
            story.add(name + " acts");
            return database;
        });
        new Thread(turn).start();
        return turn;
    }

    @Test
    void aProcessThatLosesTheLockStopsBeforeTheStandbyStarts() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (StoreFixture first = new StoreFixture(start("first", url).get(20, SECONDS))) {
            assertThat(first.write("by the first")).isCompleted();
            FutureTask<Database> standby = start("second", url);
            await().until(() -> story.contains("second stands by"));

            TestDatabases.execute(url, CUT_THE_WRITER);

            try (StoreFixture second = new StoreFixture(standby.get(20, SECONDS))) {
                assertThat(story).containsExactly("first acts", "second stands by", "first stops", "second acts");
                assertThat(StoreFixture.failureOf(first.write("too late"))).isEqualTo(Kind.UNCONFIRMED);
                assertThat(second.notes()).containsExactly("by the first");
            }
        }
    }

    @Test
    void aProcessThatIsAloneRetakesTheLockWithoutLosingWork() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (StoreFixture book = new StoreFixture(start("only", url).get(20, SECONDS))) {
            TestDatabases.execute(url, CUT_THE_WRITER);
            assertThat(book.write("straight after")).isCompleted();
            assertThat(story).containsExactly("only acts");
        }
    }

    @Test
    void aProcessThatComesBackAfterAnotherHasPlayedStops() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (StoreFixture book = new StoreFixture(start("first", url).get(20, SECONDS))) {
            TestDatabases.execute(url, CUT_THE_WRITER + "; UPDATE last_stick_holder SET name = 'last-stick other'");
            assertThat(book.write("from a stale memory")).isCompletedExceptionally();
            assertThat(story).containsExactly("first acts", "first stops");
        }
    }

    @Test
    void aNewerDatabaseAndAForeignOneAreRefused() throws InterruptedException {
        String foreign = TestDatabases.postgresUrl();
        TestDatabases.execute(foreign, "CREATE TABLE invoices (total BIGINT)");
        assertThatThrownBy(() -> new Postgres(foreign).awaitTurn(TestDatabases.DEAF))
                .hasMessageContaining("another program's");

        String newer = TestDatabases.postgresUrl();
        new Postgres(newer).awaitTurn(TestDatabases.DEAF).close();
        TestDatabases.execute(newer, "UPDATE last_stick_migrations SET version = '9999' WHERE version = '3'");
        assertThatThrownBy(new Postgres(newer)::check).hasMessageContaining("newer version");
    }

    @Test
    void aProcessThatIsCutOffStopsEvenWithNoStandby() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (CountingProxy link = new CountingProxy(url);
                Database first = start("first", link.url()).get(20, SECONDS)) {
            link.freeze();
            await().until(() -> story.contains("first stops"));
            assertThat(first.isExclusive()).isFalse();
            assertThatThrownBy(first::connect).hasMessageContaining("no longer the active one");
        }
    }

    @Test
    void aProcessEndsItsOwnDeadConnectionToGetItsLockBack() throws Exception {
        try (CountingProxy link = new CountingProxy(TestDatabases.postgresUrl())) {
            Postgres postgres = new Postgres(link.url());
            try (Database first = postgres.awaitTurn(TestDatabases.DEAF)) {
                link.freeze();
                await().until(() -> !first.isExclusive());
            }
            link.acceptAgain();
            try (StoreFixture again = new StoreFixture(
                    assertTimeoutPreemptively(Duration.ofSeconds(30), () -> postgres.awaitTurn(TestDatabases.DEAF)))) {
                assertThat(again.write("back")).isCompleted();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"AFTER_COMMIT, true, ", "BEFORE_COMMIT, true, OUTAGE", "AFTER_COMMIT, false, UNCONFIRMED"})
    void aCommitWhoseAnswerIsLostIsLookedUp(CountingProxy.Cut cut, boolean reconnects, Kind failure) throws Exception {
        String url = TestDatabases.postgresUrl();
        try (CountingProxy link = new CountingProxy(url);
                StoreFixture book = new StoreFixture(new Postgres(link.url()).awaitTurn(TestDatabases.DEAF))) {
            link.cutNextCommit(cut, reconnects);
            CompletableFuture<Void> move = book.run(tx -> {
                assertThat(tx.count("SELECT count(*) AS n FROM notes")).isZero();
                tx.write("INSERT INTO notes (note) VALUES (?)", "move");
                tx.afterCommit(() -> story.add("shown"));
            });
            link.acceptAgain();

            assertThat(move.isCompletedExceptionally() ? StoreFixture.failureOf(move) : null)
                    .isEqualTo(failure);
            assertThat(story).hasSize(failure == null ? 1 : 0);
            assertThat(book.notes()).hasSize(cut == CountingProxy.Cut.AFTER_COMMIT ? 1 : 0);
        }
    }

    @ParameterizedTest
    @EnumSource(CountingProxy.Cut.class)
    void workThatOnlyWritesCountsOnceIfItsOneRoundTripIsCut(CountingProxy.Cut cut) throws Exception {
        try (CountingProxy link = new CountingProxy(TestDatabases.postgresUrl());
                StoreFixture book = new StoreFixture(new Postgres(link.url()).awaitTurn(TestDatabases.DEAF))) {
            link.cutNextCommit(cut, true);
            assertThat(book.run(tx -> {
                        tx.write("INSERT INTO notes (note) VALUES (?)", "shown");
                        tx.afterCommit(() -> story.add("effect"));
                    }))
                    .isCompleted();

            assertThat(story).containsExactly("effect");
            assertThat(book.notes()).containsExactly("shown");
        }
    }

    @Test
    void aSqliteFileIsCopiedOnceAndOnlyIntoAnEmptyDatabase(@TempDir Path folder) throws Exception {
        Postgres postgres = new Postgres(TestDatabases.postgresUrl());
        Path file = folder.resolve("bot.db");
        try (StoreFixture source = new StoreFixture(Databases.sqlite(file))) {
            assertThat(source.run(tx -> {
                        for (int i = 0; i < 1_500; i++) {
                            tx.update("INSERT INTO notes VALUES (?, ?)", "🎟 " + i, i == 0 ? null : (long) i << 30);
                        }
                    }))
                    .isCompleted();
            assertThatThrownBy(() -> postgres.copyFrom(file)).hasMessageContaining("already running");
        }
        try (StoreFixture target = new StoreFixture(postgres.awaitTurn(TestDatabases.DEAF))) {
            assertThatThrownBy(() -> postgres.copyFrom(file)).hasMessageContaining("in use");
            assertThat(target.notes()).isEmpty();
        }

        assertThat(postgres.copyFrom(file)).isEqualTo(1_500);

        assertThatThrownBy(() -> postgres.copyFrom(file)).hasMessageContaining("already holds data");
        try (StoreFixture target = new StoreFixture(postgres.awaitTurn(TestDatabases.DEAF))) {
            assertThat(target.notes()).hasSize(1_500).contains("🎟 1499");
            assertThat(target.run(
                            tx -> assertThat(tx.list("SELECT MAX(number) AS n FROM notes", row -> row.number("n")))
                                    .containsExactly(1_499L << 30)))
                    .isCompleted();
        }
    }

    @Test
    void anOldFileIsImportedWithAnyTextAndStaysAsItWas(@TempDir Path folder) throws Exception {
        Path file = Files.copy(UpgradeBackupsTest.RELEASED, folder.resolve("backup.db"));
        try (Connection old = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = old.createStatement()) {
            statement.execute("INSERT INTO secrets VALUES ('" + StoreFixture.longText() + "', 'a' || char(0) || 'b')");
        }
        byte[] before = Files.readAllBytes(file);
        Postgres postgres = new Postgres(TestDatabases.postgresUrl());

        postgres.copyFrom(file);

        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsOnly("backup.db", "backup.db.lock");
        try (StoreFixture book = new StoreFixture(postgres.awaitTurn(TestDatabases.DEAF))) {
            String select = "SELECT secret FROM secrets WHERE name = ?";
            assertThat(book.run(tx -> assertThat(tx.list(select, row -> row.text("secret"), StoreFixture.longText()))
                            .containsExactly("a\ufffdb")))
                    .isCompleted();
        }
    }

    @Test
    void aStandbyTakesOverFromAHolderThatIsLostBehindAProxyInsideATransaction() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (CountingProxy link = new CountingProxy(url);
                Database first = start("first", link.url()).get(20, SECONDS)) {
            new PreparedConnection(first.connect()).update("BEGIN; LOCK timers");
            FutureTask<Database> standby = start("second", url);
            await().until(() -> story.contains("second stands by"));

            link.freeze();

            // Sooner than the server's own limit on an idle holder.
            try (StoreFixture second = new StoreFixture(standby.get(25, SECONDS))) {
                assertThat(story).containsExactly("first acts", "second stands by", "first stops", "second acts");
                assertThat(second.run(tx -> tx.update("DELETE FROM timers"))).isCompleted();
            }
        }
    }

    @Test
    void aStandbyWaitsForAHolderWhoseMigrationIsSlow() throws Exception {
        String url = TestDatabases.postgresUrl();
        TestDatabases.execute(url, """
                CREATE SCHEMA aside;
                CREATE FUNCTION aside.dawdle() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
                  IF current_query() LIKE '%%CREATE TABLE secrets%%' THEN PERFORM pg_sleep(%d); END IF;
                END $$;
                CREATE EVENT TRIGGER dawdle ON ddl_command_end EXECUTE FUNCTION aside.dawdle()
                """.formatted(AdvisoryLock.SILENCE.toSeconds() + 2));
        FutureTask<Database> first = start("first", url);
        try (var watcher =
                new PreparedConnection(new PostgresUrl(url).source("test", 30).getConnection())) {
            String dawdling =
                    "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()";
            await().atMost(30, SECONDS)
                    .until(() -> !watcher.query(dawdling, row -> true).isEmpty());
        }
        FutureTask<Database> standby = start("second", url);

        first.get(40, SECONDS).close();
        standby.get(20, SECONDS).close();

        assertThat(story).containsExactly("second stands by", "first acts", "second acts");
    }

    /** The server logs an error's message and the statement's text, and its detail unless it is terse. */
    @Test
    void aFailureQuotesNoValueToOurLogAndASuperusersServerLogsNoRow() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (StoreFixture book = new StoreFixture(new Postgres(url).awaitTurn(TestDatabases.DEAF))) {
            TestDatabases.execute(url, """
                    ALTER TABLE notes ADD CHECK (number > 0);
                    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE '%', current_query(); END $$;
                    CREATE TRIGGER refuse BEFORE INSERT ON bots EXECUTE FUNCTION refuse()
                    """);
            assertThat(book.write("Zelda")).isCompleted();
            List<Consumer<Tx>> failing = List.of(
                    StoreFixture.noting("Zelda"),
                    tx -> tx.write("UPDATE notes SET number = 0"),
                    tx -> tx.list("UPDATE notes SET number = ? RETURNING note", row -> true, 0),
                    tx -> tx.write("UPDATE notes SET number = CAST(? AS BIGINT)", "Zelda"),
                    tx -> tx.count("SELECT CAST(note AS BIGINT) AS n FROM notes"),
                    tx -> tx.write("INSERT INTO bots VALUES (?, ?)", "Zelda", "Zelda"));
            for (Consumer<Tx> work : failing) {
                Throwable failure = catchThrowable(book.run(work)::join);
                assertThat(StoreException.kindOf(failure)).isEqualTo(Kind.BUG);
                for (Throwable each = failure; each != null; each = each.getCause()) {
                    assertThat(each.getMessage()).doesNotContain("Zelda");
                }
            }
            assertThat(book.run(tx -> assertThat(tx.list(
                                    "SELECT current_setting('log_error_verbosity') AS logs", row -> row.text("logs")))
                            .containsExactly("terse")))
                    .isCompleted();
        }
    }

    @Test
    void aCommitWithMoreValuesThanTheDriverHasParametersTakesARoundTripForEach255Statements() throws Exception {
        try (CountingProxy link = new CountingProxy(TestDatabases.postgresUrl());
                StoreFixture book = new StoreFixture(new Postgres(link.url()).awaitTurn(TestDatabases.DEAF))) {
            int before = link.roundTrips();
            assertThat(book.run(tx -> IntStream.range(0, 33_000)
                            .forEach(i -> tx.write("INSERT INTO notes VALUES (?, ?)", "note " + i, i))))
                    .isCompleted();
            assertThat(link.roundTrips() - before).isEqualTo(33_000 / 255 + 1);
            assertThat(book.notes()).hasSize(33_000);
        }
    }

    @Test
    void aDatabaseThatCannotHoldEveryNameIsRefusedAndOneThatConvertsNothingWorks() throws Exception {
        String made = " LOCALE 'C' TEMPLATE template0";
        assertThatThrownBy(new Postgres(TestDatabases.postgresUrl("ENCODING 'LATIN1'" + made))::check)
                .hasMessageContainingAll("LATIN1", "UTF-8", "CREATE DATABASE");

        Postgres plain = new Postgres(TestDatabases.postgresUrl("ENCODING 'SQL_ASCII'" + made));
        plain.check();
        try (StoreFixture book = new StoreFixture(plain.awaitTurn(TestDatabases.DEAF))) {
            String name = "Иван 🎟\u0001";
            List<String> read = new ArrayList<>();
            assertThat(book.write(name)).isCompleted();
            book.store.read(tx -> tx.ask("SELECT note FROM notes", row -> row.text("note")), read::addAll, () -> {});
            assertThat(book.notes()).isEqualTo(read).containsExactly(name);
        }
    }
}
