package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.LocalDate;
import javax.sql.DataSource;
import laststick.features.owner.Figures;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The migration that begins the figures, and reading them beside a bot that holds the database. */
class FiguresBeforeTheUpgradeTest {
    private Figures onDayTwo(Queries database) {
        return Figures.read(database, 2);
    }

    @Test
    void onSqlite(@TempDir Path folder) throws Exception {
        Path file = Files.createFile(folder.resolve("old.db"));
        writeOld(new SqliteFile(file).writer());
        assertThatThrownBy(() -> Databases.read(file, this::onDayTwo)).hasMessageContaining("older version");
        try (Database unused = Databases.sqlite(file)) {
            check(Databases.read(file, this::onDayTwo));
        }
    }

    @Test
    void onPostgres() throws Exception {
        String url = TestDatabases.postgresUrl();
        Postgres postgres = new Postgres(url);
        assertThatThrownBy(() -> postgres.read(this::onDayTwo)).hasMessageContaining("holds nothing yet");
        writeOld(new PostgresUrl(url).source("test", 30));
        assertThatThrownBy(() -> postgres.read(this::onDayTwo)).hasMessageContaining("older version");
        try (Database unused = postgres.awaitTurn(TestDatabases.DEAF)) {
            check(postgres.read(this::onDayTwo));
        }
        TestDatabases.execute(url, "UPDATE " + Schema.HISTORY + " SET version = '999' WHERE version = '25'");
        assertThatThrownBy(() -> postgres.read(this::onDayTwo)).hasMessageContaining("newer version");
    }

    private static void writeOld(DataSource source) throws Exception {
        Flyway.configure()
                .dataSource(source)
                .locations("classpath:laststick/store/migrations")
                .table(Schema.HISTORY)
                .target("21")
                .load()
                .migrate();
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("""
                    INSERT INTO chats (id, platform, direct, chat, options, toggles, rooms, created_at)
                    VALUES ('club', 'telegram', 0, '-7', '', '', '', 0)""");
            statement.execute("""
                    INSERT INTO matches (id, format, version, options, terms, origin, group_id, state, ended_at) VALUES
                    ('a', 1, 0, '', 'grants=counted', '', 'club', 'step=9 phase=over/played/red', 86400000),
                    ('b', 1, 0, '', 'grants=counted', '', 'club', 'step=2 phase=over/resigned/red', 172799999),
                    ('no-show', 1, 0, '', '', '', 'club', 'phase=over/expired/red', 172800000),
                    ('puzzle', 1, 0, '', 'grants=practice', '', NULL, 'step=3 phase=over/played/red', 172800000),
                    ('live', 1, 0, '', '', '', 'club', 'phase=playing', NULL)""");
            statement.execute("""
                    INSERT INTO seats (match_id, seat, player, platform, person, live) VALUES
                    ('a', 'red', 'human', 'telegram', '1', 0), ('a', 'blue', 'human', 'telegram', '2', 0),
                    ('b', 'red', 'human', 'telegram', '1', 0), ('b', 'blue', 'forgotten', NULL, NULL, 0),
                    ('no-show', 'red', 'human', 'telegram', '3', 0), ('puzzle', 'red', 'human', 'telegram', '1', 0)""");
        }
    }

    private static void check(Figures figures) {
        assertThat(figures.days())
                .startsWith(
                        new Figures.Day(LocalDate.ofEpochDay(2), 1, 0, 0, true),
                        new Figures.Day(LocalDate.ofEpochDay(1), 2, 1, 2, true),
                        new Figures.Day(LocalDate.ofEpochDay(0), 0, 0, 0, false));
        assertThat(figures.busiest()).singleElement().returns(2L, Figures.Group::matches);
    }
}
