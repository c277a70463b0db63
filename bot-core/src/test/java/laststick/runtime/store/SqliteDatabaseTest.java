package laststick.runtime.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import laststick.User;
import laststick.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteDatabaseTest {
    @TempDir
    Path folder;

    @Test
    void commitsAreDurableAndDeletedDataIsOverwritten() throws SQLException {
        Path file = folder.resolve("new folder/what?.db");
        Databases.sqlite(file).close();
        try (Database database = Databases.sqlite(file);
                PreparedConnection session = new PreparedConnection(database.connect())) {
            assertThat(session.query("PRAGMA journal_mode", row -> row.text("journal_mode")))
                    .containsExactly("wal");
            assertThat(session.query("PRAGMA synchronous", row -> row.integer("synchronous")))
                    .containsExactly(2);
            assertThat(session.query("PRAGMA secure_delete", row -> row.integer("secure_delete")))
                    .containsExactly(1);
        }
        assertThat(file).isNotEmptyFile();
    }

    @Test
    void aSecondBotIsKeptOutUntilTheFirstHasStoppedEvenThroughALink() throws IOException {
        Path file = folder.resolve("bot.db");
        Database first = Databases.sqlite(file);
        assertRefusedUntouched(Files.createSymbolicLink(folder.resolve("link.db"), file), "already running");
        first.close();
        Databases.sqlite(file).close();
    }

    @Test
    void aNewerDatabaseIsRefused() throws IOException {
        Path file = folder.resolve("bot.db");
        try (StoreFixture book = new StoreFixture(Databases.sqlite(file))) {
            assertThat(
                            book.run(
                                    tx -> tx.update(
                                            "INSERT INTO last_stick_migrations (installed_rank, version, description,"
                                                    + " type, script, installed_by, execution_time, success) VALUES (9999, '9999', '', 'SQL', '', '', 0, 1)")))
                    .isCompleted();
        }
        assertRefusedUntouched(file, "newer version");
    }

    @Test
    void anotherProgramsDatabaseIsRefused() throws IOException, SQLException {
        Path file = folder.resolve("shop.db");
        try (PreparedConnection shop = new PreparedConnection(DriverManager.getConnection("jdbc:sqlite:" + file))) {
            shop.update("CREATE TABLE invoices (total BIGINT)");
        }
        assertRefusedUntouched(file, "another program's");
    }

    @Test
    void aFileThatIsNoDatabaseOrIsDamagedInsideIsRefused() throws IOException {
        assertRefusedUntouched(Files.writeString(folder.resolve("notes.txt"), "milk, eggs ".repeat(50)), "corrupt");

        Path file = folder.resolve("bot.db");
        try (StoreFixture book = new StoreFixture(Databases.sqlite(file))) {
            assertThat(book.run(tx -> tx.update("INSERT INTO bots VALUES ('big', ?)", "x".repeat(50_000))))
                    .isCompleted();
        }
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length - 20_000, bytes.length, (byte) 0x55);
        assertRefusedUntouched(Files.write(file, bytes), "corrupt");
        assertRefusedUntouched(Files.write(file, Arrays.copyOf(bytes, bytes.length / 2)), "corrupt");
    }

    @Test
    void aPlaceThatCannotBeWrittenIsRefused() throws IOException {
        Path inAFile = Files.createFile(folder.resolve("file")).resolve("bot.db");
        assertThatThrownBy(() -> Databases.sqlite(inAFile)).hasMessageContaining("cannot be written");
        assertThatThrownBy(() -> Databases.sqlite(folder)).hasMessageContaining("is a folder");
    }

    @Test
    void aBackupOfARunningBotHoldsWhatWasCommittedAndCanBeRestored() throws IOException {
        Path file = folder.resolve("bot.db");
        Path backup = folder.resolve("backups/monday.db");
        try (StoreFixture book = new StoreFixture(Databases.sqlite(file))) {
            assertThat(book.write("committed")).isCompleted();
            assertThat(book.run(StoreFixture.noting("half done").andThen(tx -> Databases.backUp(file, backup))))
                    .isCompleted();
            assertThatThrownBy(() -> Databases.backUp(file, backup)).hasMessageContaining("already exists");
        }
        assertThat(backup.getParent().toFile().list()).containsExactly("monday.db");

        Files.delete(file);
        Files.copy(backup, file);
        try (StoreFixture restored = new StoreFixture(Databases.sqlite(file))) {
            assertThat(restored.notes()).containsExactly("committed");
            assertThat(restored.write("and on")).isCompleted();
        }
    }

    @Test
    void aBackupOfNothingIsRefused() {
        assertThatThrownBy(() -> Databases.backUp(folder.resolve("typo.db"), folder.resolve("backup.db")))
                .hasMessageContaining("There is no database");
        assertThat(folder).isEmptyDirectory();
    }

    private static void assertRefusedUntouched(Path file, String why) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> Databases.sqlite(file))
                .isInstanceOf(StoreException.class)
                .hasMessageContainingAll(file.toString(), why);
        assertThat(file).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, 4_096, 20_000, -4_096, -100})
    void aTruncatedFileIsNeitherStartedOnNorBackedUpNorPassed(int length) throws IOException {
        Path file = folder.resolve("bot.db");
        Databases.sqlite(file).close();
        assertThat(Databases.check(file)).isTrue();
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, Math.floorMod(length, whole.length)));

        assertRefusedUntouched(file, "restore a backup");
        assertThatThrownBy(() -> Databases.check(file)).hasMessageContaining("restore a backup");
        assertThatThrownBy(() -> Databases.backUp(file, folder.resolve("backup.db")))
                .hasMessageContaining("restore a backup");
        assertThat(folder.resolve("backup.db")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "DROP TABLE matches, emptied",
        "DELETE FROM last_stick_migrations, emptied",
        "UPDATE last_stick_migrations SET checksum = 1 WHERE version = '2', different V2__puzzles.sql"
    })
    void aDatabaseThatIsNotWhatItsMigrationsMadeIsRefused(String sql, String why) throws IOException {
        Path file = folder.resolve("bot.db");
        try (StoreFixture book = new StoreFixture(Databases.sqlite(file))) {
            assertThat(book.run(tx -> tx.update(sql))).isCompleted();
        }
        assertRefusedUntouched(file, why);
    }

    @Test
    void aLogThatHasLostItsDatabaseIsKept() throws IOException {
        Path file = folder.resolve("bot.db");
        Path log = Files.writeString(folder.resolve("bot.db-wal"), "the latest moves");
        assertThatThrownBy(() -> Databases.check(file)).hasMessageContaining("bot.db-wal");
        assertRefusedUntouched(Files.createFile(file), "bot.db-wal");
        assertThat(log).hasContent("the latest moves");
    }

    @Test
    void aFileThatNeverHeldDataOrWasDeletedStartsAsNew() throws IOException {
        Path file = Files.createFile(folder.resolve("touched.db"));
        assertThatThrownBy(() -> Databases.backUp(file, folder.resolve("backup.db")))
                .hasMessageContaining("is empty");
        assertThat(opensAsNew(file)).isTrue();
        assertThat(opensAsNew(file)).isFalse();
        for (String ending : List.of("", "-wal", "-shm")) {
            Files.deleteIfExists(Path.of(file + ending));
        }
        assertThat(Databases.check(file)).isFalse();
        assertThat(opensAsNew(file)).isTrue();
    }

    @Test
    void forgettingLeavesNoNameInTheFileOrItsLog() throws IOException {
        Path file = folder.resolve("bot.db");
        Path log = folder.resolve("bot.db-wal");
        try (World world = new World(Databases.sqlite(file), 1)) {
            User zelda = world.user(world.telegram, "Zelda");
            zelda.presses(zelda.sends("/play hard me"), "D2");
            assertThat(log).content(ISO_8859_1).contains("Zelda");

            zelda.presses(zelda.sends("/forget"), "Erase everything");

            assertThat(Files.readString(file, ISO_8859_1) + Files.readString(log, ISO_8859_1))
                    .doesNotContain("Zelda");
        }
    }

    private static boolean opensAsNew(Path file) {
        try (Database database = Databases.sqlite(file)) {
            return database.isNew();
        }
    }
}
