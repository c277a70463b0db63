package laststick.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("data/bot.db");
    }

    @Override
    Database open() {
        return Databases.sqlite(file());
    }

    @Override
    AutoCloseable takeAway() throws IOException {
        Path away = Files.move(file().getParent(), folder.resolve("unmounted"));
        return () -> Files.move(away, file().getParent());
    }

    @Test
    void aFullDiskRefusesWorkUntilThereIsRoom() {
        // SQLite reports its page limit with the same error as a full disk. The limit ends with the connection.
        assertThat(book.run(tx -> tx.list("PRAGMA max_page_count = 1", row -> 0)))
                .isCompleted();
        String big = "x".repeat(100_000);
        assertThat(book.write(big)).isCompletedExceptionally();
        assertThat(book.store.healthy()).isFalse();
        assertThat(book.notes()).isEmpty();

        assertThat(book.run(tx -> tx.list("PRAGMA max_page_count = 100000", row -> 0)))
                .isCompleted();
        assertThat(book.write(big)).isCompleted();
    }

    @Test
    void aLockedDatabaseRefusesWorkUntilItIsFree() throws SQLException {
        assertThat(book.run(tx -> tx.list("PRAGMA busy_timeout = 10", row -> 0)))
                .isCompleted();
        try (Session other = new Session(new SqliteFile(file()).writer().getConnection())) {
            other.update("BEGIN IMMEDIATE");
            assertThat(book.write("during")).isCompletedExceptionally();
        }
        assertThat(book.write("later")).isCompleted();
        assertThat(book.notes()).containsExactly("later");
    }
}
