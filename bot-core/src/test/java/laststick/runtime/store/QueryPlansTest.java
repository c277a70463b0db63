package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import laststick.runtime.store.Statements.Statement;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every chat waits for each statement, so none may scan a table that grows. */
class QueryPlansTest {
    /** A row for each platform, a row for each key, and the rest 2,000 rows at most. */
    private static final Set<String> SMALL_TABLES =
            Set.of("uptime", "bots", "secrets", "searches", "blocks", "group_access");

    /** Partial indexes that hold one batch of rows, and only within a transaction. */
    private static final Set<String> SMALL_INDEXES = Set.of("rated_results_moving");

    /** @param index the one that it must keep to, or empty for any way of reading */
    private record Deliberate(String sqlPart, String index, String reason) {
        boolean covers(Statement statement, Planner.Step scan) {
            return statement.sql().contains(sqlPart) && (index.isEmpty() || index.equals(scan.index()));
        }
    }

    private static final String START = "At the start, before anyone is served";
    private static final String NEW_BOT = "Once, when the operator gives the token of another bot";
    private static final String RESUMING = "Once, as play resumes after an outage";
    private static final String KEPT_OPEN = "It passes over only the few that an outage has kept open";
    private static final List<Deliberate> DELIBERATE = List.of(
            new Deliberate("SET solved_on = ? WHERE solved_on BETWEEN", "", RESUMING + " of over a day"),
            new Deliberate("SET solved_on = ? WHERE solved_on > ?", "", "Once, when the clock has been set back"),
            new Deliberate("terms LIKE '%ready=%'", "matches_live", RESUMING),
            new Deliberate("SELECT subject FROM timers WHERE owner = ?", "", RESUMING),
            new Deliberate("FROM rushes WHERE active_at < ? AND shown_at IS NULL", "rushes_by_age", KEPT_OPEN),
            new Deliberate("FROM offers WHERE opened_at < ? AND (state", "offers_by_age", KEPT_OPEN),
            new Deliberate("FROM matches WHERE fuse_until IS NOT NULL", "matches_lit", START),
            new Deliberate("version + 1 WHERE fuse_until IS NOT NULL", "matches_lit", START),
            new Deliberate("count(*) AS n FROM matches WHERE ended_at IS NULL", "matches_live", START),
            new Deliberate("state LIKE '%phase=racing%'", "matches_live", START),
            new Deliberate("WHERE ended_at IS NULL AND fuse_until IS NOT NULL", "parties_live", START),
            new Deliberate("WHERE shown_at IS NOT NULL", "", START),
            new Deliberate("DELETE FROM events WHERE id LIKE ?", "", NEW_BOT),
            new Deliberate("DELETE FROM views WHERE platform = ? AND state = 'retired'", "", NEW_BOT),
            new Deliberate("UPDATE views SET state = 'dormant', address = NULL", "", NEW_BOT),
            new Deliberate(
                    "count(*) AS n FROM views WHERE wanted > shown", "views_behind", "Only the cards on their way"));

    private static Statements statements;

    @BeforeAll
    static void readTheSource() throws IOException {
        statements = Statements.under(Path.of("src/main/java"));
    }

    @Test
    void allTheSqlInTheSourceIsExamined() {
        assertThat(statements.unexamined)
                .as("SQL that is not built from constants, or that does not go to a Tx")
                .isEmpty();
        assertThat(DELIBERATE)
                .allMatch(scan ->
                        statements.found.stream().anyMatch(found -> found.sql().contains(scan.sqlPart)));
    }

    @Test
    void sqlIsFoundHoweverItIsPutTogetherOrElseReported(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Later.java"), """
                package laststick.later;
                class Later {
                    static final String WHERE = " WHERE ";
                    void run(laststick.runtime.store.Tx tx, boolean flag, StringBuilder built) {
                        String table = flag ? "a" : "b";
                        erase(tx, "DELETE FROM %s".formatted(table), "id");
                        erase(tx, "DELETE FROM c", "key");
                        tx.update(built.toString());
                        built.append("SELECT 1");
                    }
                    void erase(laststick.runtime.store.Tx any, String start, String column) {
                        any.write(start + WHERE + column + " = ?", 1);
                    }
                }
                """);
        Statements later = Statements.under(folder);
        assertThat(later.found)
                .extracting(Statement::sql)
                .containsExactly(
                        "DELETE FROM a WHERE id = ?", "DELETE FROM b WHERE id = ?", "DELETE FROM c WHERE key = ?");
        assertThat(later.unexamined).containsExactly("Later: built.toString()", "Later: \"SELECT 1\"");
    }

    @Nested
    class OnSqlite extends Checks {
        @Override
        Database open() {
            return Databases.inMemory();
        }

        @Override
        Planner plannerOn(Connection connection) throws SQLException {
            return new SqlitePlanner(connection);
        }
    }

    @Nested
    class OnPostgres extends Checks {
        @Override
        Database open() {
            return TestDatabases.postgres();
        }

        @Override
        Planner plannerOn(Connection connection) throws SQLException {
            return new PostgresPlanner(connection);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Checks {
        private Database database;
        private Planner planner;

        abstract Database open();

        abstract Planner plannerOn(Connection connection) throws SQLException;

        @BeforeAll
        void connect() throws SQLException {
            database = open();
            planner = plannerOn(database.connect());
            if (planner instanceof PostgresPlanner postgres) {
                postgres.fill();
            }
        }

        @AfterAll
        void disconnect() throws SQLException {
            if (database != null) {
                planner.connection.close();
                database.close();
            }
        }

        @Test
        void noStatementScansATableThatGrows() throws SQLException {
            List<String> faults = faults("");
            assertThat(faults).withFailMessage(() -> String.join("\n", faults)).isEmpty();
        }

        @Test
        void theLossOfAChatPassesOverItsFinishedCards() throws SQLException {
            List<String> indexes = new ArrayList<>();
            for (Statement statement : statements.found) {
                if (statement.sql().contains("AND finished = 0")) {
                    planner.plan(statement.sql()).stream()
                            .filter(step -> step.table().equals("views"))
                            .forEach(step -> indexes.add(step.index()));
                }
            }
            assertThat(indexes).contains("views_unfinished").doesNotContain("views_by_address");
        }

        @Test
        void everyForeignKeyHasAnIndex() throws SQLException {
            assertThat(planner.unindexedForeignKeys()).isEmpty();
            planner.execute("CREATE TABLE notes (match_id TEXT REFERENCES matches (id) ON DELETE CASCADE)");
            assertThat(plannerOn(planner.connection).unindexedForeignKeys()).containsExactly("notes[match_id]");
            planner.execute("CREATE INDEX notes_by_match ON notes (match_id)");
            assertThat(plannerOn(planner.connection).unindexedForeignKeys()).isEmpty();
            planner.execute("DROP TABLE notes");
        }

        @ParameterizedTest
        @CsvSource({
            "seats_by_person, MatchRepository",
            "matches_ended, MatchRepository",
            "matches_lit, MatchRepository",
            "offers_by_friend, OfferRepository",
            "views_by_subject, ViewRepository",
            "events_by_age, SeenEvents"
        })
        void aDroppedIndexIsNoticed(String index, String origin) throws SQLException {
            assertThat(faults(origin)).isEmpty();
            planner.execute("BEGIN");
            try {
                planner.execute("DROP INDEX " + index);
                assertThat(faults(origin)).isNotEmpty();
            } finally {
                planner.execute("ROLLBACK");
            }
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "SELECT * FROM matches WHERE origin = ? LIMIT 1",
                    "SELECT * FROM seats WHERE platform = ? AND name = ?",
                    "SELECT * FROM seats WHERE person = ?",
                    "DELETE FROM events WHERE received_at < ?",
                    "SELECT * FROM matches WHERE ended_at < ? ORDER BY origin LIMIT 10",
                    "SELECT * FROM offers JOIN people ON name = opener_name WHERE offers.platform = ? AND opener = ?",
                    "SELECT (SELECT count(*) FROM views b WHERE b.platform = a.platform AND b.chat = a.chat AND b.room < a.room)"
                            + " FROM views a WHERE platform = ? AND chat = ?"
                })
        void aScanIsNoticedInAnyGuise(String sql) throws SQLException {
            assertThat(planner.scans(sql)).isNotEmpty();
        }

        private List<String> faults(String origin) throws SQLException {
            List<String> faults = new ArrayList<>();
            for (Statement statement : statements.found) {
                if (statement.origin().startsWith(origin)) {
                    scans(statement).stream()
                            .filter(scan -> !SMALL_TABLES.contains(scan.table())
                                    && !SMALL_INDEXES.contains(scan.index())
                                    && DELIBERATE.stream().noneMatch(known -> known.covers(statement, scan)))
                            .forEach(scan -> faults.add(statement + "\n    " + scan));
                }
            }
            return faults;
        }

        private List<Planner.Step> scans(Statement statement) throws SQLException {
            try {
                return planner.scans(statement.sql());
            } catch (SQLException e) {
                throw new SQLException(statement.toString(), e);
            }
        }
    }
}
