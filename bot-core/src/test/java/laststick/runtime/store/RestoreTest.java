package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestoreTest {
    @TempDir
    Path folder;

    private Path file;
    private Path backup;

    @BeforeEach
    void backUpOnMonday() {
        file = folder.resolve("data/bot.db");
        backup = folder.resolve("monday.db");
        try (StoreFixture book = new StoreFixture(Databases.sqlite(file))) {
            assertThat(book.write("monday")).isCompleted();
        }
        Databases.backUp(file, backup);
    }

    private Optional<Path> restore(Path from) {
        return Databases.restore(from, file, Instant.EPOCH);
    }

    private static List<String> notesIn(Path database) {
        try (StoreFixture book = new StoreFixture(Databases.sqlite(database))) {
            return book.notes();
        }
    }

    /** Leaves the note in the write-ahead log alone, as a kill does. */
    private void writeAndDie(String note) throws IOException {
        Path log = Path.of(file + "-wal");
        byte[] main;
        byte[] latest;
        try (StoreFixture book = new StoreFixture(Databases.sqlite(file))) {
            assertThat(book.write(note)).isCompleted();
            main = Files.readAllBytes(file);
            latest = Files.readAllBytes(log);
        }
        Files.write(file, main);
        Files.write(log, latest);
    }

    @Test
    void itWorksEveryTimeAndKeepsAllThatItReplaces() throws IOException {
        writeAndDie("tuesday");
        Path first = restore(backup).orElseThrow();
        assertThat(notesIn(file)).containsExactly("monday");

        writeAndDie("wednesday");
        Path second = restore(backup).orElseThrow();
        assertThat(notesIn(file)).containsExactly("monday");
        assertThat(notesIn(second.resolve("bot.db"))).containsExactly("monday", "wednesday");

        restore(first.resolve("bot.db"));
        assertThat(notesIn(file)).containsExactly("monday", "tuesday");
    }

    @Test
    void itReplacesARuinedDatabaseAndFillsANewFolder() throws IOException {
        Files.writeString(file, "");
        restore(backup);
        assertThat(notesIn(file)).containsExactly("monday");

        file = folder.resolve("new machine/bot.db");
        assertThat(restore(backup)).isEmpty();
        assertThat(notesIn(file)).containsExactly("monday");
    }

    @Test
    void aBadBackupOrARunningBotChangesNothing() throws IOException {
        writeAndDie("tuesday");
        Path cut = Files.write(folder.resolve("cut.db"), Arrays.copyOf(Files.readAllBytes(backup), 8_192));
        assertThatThrownBy(() -> restore(cut)).hasMessageContainingAll("cut.db", "corrupt");
        assertThatThrownBy(() -> restore(Files.createFile(folder.resolve("empty.db"))))
                .hasMessageContaining("is empty");
        assertThatThrownBy(() -> restore(folder.resolve("typo.db"))).hasMessageContaining("There is no backup");
        assertThatThrownBy(() -> restore(file)).hasMessageContaining("the database itself");
        try (StoreFixture running = new StoreFixture(Databases.sqlite(file))) {
            assertThatThrownBy(() -> restore(backup)).hasMessageContaining("already running");
            assertThat(running.notes()).containsExactly("monday", "tuesday");
        }
        assertThat(file.getParent().toFile().list()).allMatch(name -> name.startsWith("bot.db"));
    }

    @Test
    void rootLeavesTheFilesToTheBotsUser() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "Only root can give files away");
        UserPrincipal bot = file.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
        file = Files.setOwner(Files.createDirectory(folder.resolve("volume")), bot)
                .resolve("bot.db");

        restore(backup);
        Path kept = restore(backup).orElseThrow();

        for (Path made : List.of(file, Path.of(file + ".lock"), kept)) {
            assertThat(Files.getOwner(made)).as("%s", made).isEqualTo(bot);
        }
    }
}
