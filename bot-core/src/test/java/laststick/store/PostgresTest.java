package laststick.store;

import static java.util.concurrent.TimeUnit.SECONDS;
import static laststick.store.TestDatabases.CUT_THE_WRITER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import laststick.store.StoreException.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        try (Notebook first = new Notebook(start("first", url).get(20, SECONDS))) {
            assertThat(first.write("by the first")).isCompleted();
            FutureTask<Database> standby = start("second", url);
            await().until(() -> story.contains("second stands by"));

            TestDatabases.execute(url, CUT_THE_WRITER);

            try (Notebook second = new Notebook(standby.get(20, SECONDS))) {
                assertThat(story).containsExactly("first acts", "second stands by", "first stops", "second acts");
                assertThat(Notebook.failureOf(first.write("too late"))).isEqualTo(Kind.UNCONFIRMED);
                assertThat(second.notes()).containsExactly("by the first");
            }
        }
    }

    @Test
    void aProcessThatIsAloneRetakesTheLockWithoutLosingWork() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (Notebook book = new Notebook(start("only", url).get(20, SECONDS))) {
            TestDatabases.execute(url, CUT_THE_WRITER);
            assertThat(book.write("straight after")).isCompleted();
            assertThat(story).containsExactly("only acts");
        }
    }

    @Test
    void aProcessThatComesBackAfterAnotherHasPlayedStops() throws Exception {
        String url = TestDatabases.postgresUrl();
        try (Notebook book = new Notebook(start("first", url).get(20, SECONDS))) {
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
        try (Link link = new Link(url);
                Database first = start("first", link.url()).get(20, SECONDS)) {
            link.freeze();
            await().until(() -> story.contains("first stops"));
            assertThat(first.isExclusive()).isFalse();
            assertThatThrownBy(first::connect).hasMessageContaining("no longer the active one");
        }
    }

    @Test
    void aProcessEndsItsOwnDeadConnectionToGetItsLockBack() throws Exception {
        try (Link link = new Link(TestDatabases.postgresUrl())) {
            Postgres postgres = new Postgres(link.url());
            try (Database first = postgres.awaitTurn(TestDatabases.DEAF)) {
                link.freeze();
                await().until(() -> !first.isExclusive());
            }
            link.acceptAgain();
            try (Notebook again = new Notebook(
                    assertTimeoutPreemptively(Duration.ofSeconds(30), () -> postgres.awaitTurn(TestDatabases.DEAF)))) {
                assertThat(again.write("back")).isCompleted();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"AFTER_COMMIT, true, ", "BEFORE_COMMIT, true, OUTAGE", "AFTER_COMMIT, false, UNCONFIRMED"})
    void aCommitWhoseAnswerIsLostIsLookedUp(Link.Cut cut, boolean reconnects, Kind failure) throws Exception {
        String url = TestDatabases.postgresUrl();
        try (Link link = new Link(url);
                Notebook book = new Notebook(new Postgres(link.url()).awaitTurn(TestDatabases.DEAF))) {
            link.cutNextCommit(cut, reconnects);
            CompletableFuture<Void> move = book.run(tx -> {
                tx.write("INSERT INTO notes (note) VALUES (?)", "move");
                tx.afterCommit(() -> story.add("shown"));
            });
            link.acceptAgain();

            assertThat(move.isCompletedExceptionally() ? Notebook.failureOf(move) : null)
                    .isEqualTo(failure);
            assertThat(story).hasSize(failure == null ? 1 : 0);
            assertThat(book.notes()).hasSize(cut == Link.Cut.AFTER_COMMIT ? 1 : 0);
        }
    }

    @Test
    void aSqliteFileIsCopiedOnceAndOnlyIntoAnEmptyDatabase(@TempDir Path folder) throws Exception {
        Postgres postgres = new Postgres(TestDatabases.postgresUrl());
        Path file = folder.resolve("bot.db");
        try (Notebook source = new Notebook(Databases.sqlite(file))) {
            assertThat(source.run(tx -> {
                        for (int i = 0; i < 1_500; i++) {
                            tx.update("INSERT INTO notes VALUES (?, ?)", "🎟 " + i, i == 0 ? null : (long) i << 30);
                        }
                    }))
                    .isCompleted();
            assertThatThrownBy(() -> postgres.copyFrom(file)).hasMessageContaining("already running");
        }
        try (Notebook target = new Notebook(postgres.awaitTurn(TestDatabases.DEAF))) {
            assertThatThrownBy(() -> postgres.copyFrom(file)).hasMessageContaining("in use");
            assertThat(target.notes()).isEmpty();
        }

        assertThat(postgres.copyFrom(file)).isEqualTo(1_500);

        assertThatThrownBy(() -> postgres.copyFrom(file)).hasMessageContaining("already holds data");
        try (Notebook target = new Notebook(postgres.awaitTurn(TestDatabases.DEAF))) {
            assertThat(target.notes()).hasSize(1_500).contains("🎟 1499");
            assertThat(target.run(
                            tx -> assertThat(tx.list("SELECT MAX(number) AS n FROM notes", row -> row.number("n")))
                                    .containsExactly(1_499L << 30)))
                    .isCompleted();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "postgresql://ada:s3cret@db/nim, postgresql://ada@db:5432/nim, s3cret",
        "POSTGRES://ada:p@ss:w/rd#1%@db:6543/nim?sslmode=require, postgresql://ada@db:6543/nim, p@ss:w/rd#1%",
        "postgresql://ada:a%40b+c@[::1]/nim, postgresql://ada@[::1]:5432/nim, a@b+c",
        "'postgresql://ada:s3cret@one:6432,two/nim', 'postgresql://ada@one:6432,two:5432/nim', s3cret",
        "jdbc:postgresql://db/nim?user=ada&password=s3cret, postgresql://ada@db:5432/nim, s3cret"
    })
    void urlsAreReadAsPeoplePasteThemAndShownWithoutThePassword(String url, String location, String password) {
        assertThat(new Postgres(url).location()).isEqualTo(location);
        assertThat(new Postgres(url).password()).isEqualTo(password);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ada:s3cret@db",
                "postgresql://ada:s3cret@db:99999/nim",
                "postgresql://ada:s3cret/nim",
                "postgresql://ada:s3cret@db/nim?sslmod=require",
                "postgresql://ada:s3cret@db/nim?sslmode=yes",
                "postgresql://ada:s3cret@db/nim?connect_timeout=soon",
                "postgresql://ada:s3cret@db/nim?target_session_attrs=standby",
                "postgresql://ada:s3cret@db/nim?sslmode=disable&sslrootcert=system"
            })
    void aMalformedUrlIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> new Postgres(url))
                .isInstanceOf(StoreException.class)
                .hasMessageNotContaining("s3cret");
    }
}
