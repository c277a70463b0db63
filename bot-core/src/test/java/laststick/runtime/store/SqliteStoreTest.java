package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.function.Consumer;
import laststick.runtime.store.StoreException.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

class SqliteStoreTest extends StoreContract {
    @TempDir
    Path folder;

    private Connection writer;
    private boolean readOnly;

    private Path file() {
        return folder.resolve("data/bot.db");
    }

    @Override
    Database open() throws SQLException {
        Database real = Databases.sqlite(file());
        Database watched = mock(Database.class, delegatesTo(real));
        doAnswer(call -> {
                    writer = mock(Connection.class, delegatesTo(real.connect()));
                    setReadOnly(readOnly);
                    return writer;
                })
                .when(watched)
                .connect();
        return watched;
    }

    @Override
    AutoCloseable makeReadOnly() throws SQLException {
        setReadOnly(true);
        return () -> setReadOnly(false);
    }

    /** Permissions would not stop root, nor a connection that is open. */
    private void setReadOnly(boolean on) throws SQLException {
        readOnly = on;
        if (!writer.isClosed()) {
            new PreparedConnection(writer).update("PRAGMA query_only = " + on);
        }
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
        Consumer<Tx> big = tx -> tx.update("INSERT INTO bots VALUES ('big', ?)", "x".repeat(100_000));
        assertThat(book.run(big)).isCompletedExceptionally();
        assertThat(book.store.healthy()).isFalse();
        assertThat(book.notes()).isEmpty();

        assertThat(book.run(tx -> tx.list("PRAGMA max_page_count = 100000", row -> 0)))
                .isCompleted();
        assertThat(book.run(big)).isCompleted();
    }

    @Test
    void aLockedDatabaseRefusesWorkUntilItIsFree() throws SQLException {
        assertThat(book.run(tx -> tx.list("PRAGMA busy_timeout = 10", row -> 0)))
                .isCompleted();
        try (PreparedConnection other =
                new PreparedConnection(new SqliteFile(file()).writer().getConnection())) {
            other.update("BEGIN IMMEDIATE");
            assertThat(book.write("during")).isCompletedExceptionally();
        }
        assertThat(book.write("later")).isCompleted();
        assertThat(book.notes()).containsExactly("later");
    }

    @ParameterizedTest
    @CsvSource({"SQLITE_IOERR_FSYNC, UNCONFIRMED", "SQLITE_IOERR_WRITE, OUTAGE", "SQLITE_FULL, OUTAGE"})
    void aCommitIsInDoubtOnlyIfItWasWrittenWhole(SQLiteErrorCode code, Kind kind) throws SQLException {
        PreparedStatement commit = mock(PreparedStatement.class);
        when(commit.execute()).thenThrow(new SQLiteException("the disk failed", code));
        book.store.close();

        assertThat(StoreFixture.failureOf(book.run(StoreFixture.noting("a").andThen(tx -> {
                    try {
                        doReturn(commit).when(writer).prepareStatement("COMMIT");
                    } catch (SQLException e) {
                        throw new AssertionError(e);
                    }
                }))))
                .isEqualTo(kind);
    }

    @Test
    void whatIsScrubbedLeavesTheLogAsSoonAsNoBackupReadsIt() throws Exception {
        assertThat(book.write("Zelda")).isCompleted();
        try (PreparedConnection backup =
                new PreparedConnection(new SqliteFile(file()).reader().getConnection())) {
            backup.update("BEGIN");
            assertThat(backup.query("SELECT note FROM notes", row -> row.text("note")))
                    .containsExactly("Zelda");
            assertThat(book.run(tx -> {
                        tx.update("DELETE FROM notes");
                        tx.scrubAfterCommit();
                    }))
                    .isCompleted();
            assertThat(bytesOnDisk()).contains("Zelda");
        }
        book.idle(1);
        assertThat(bytesOnDisk()).doesNotContain("Zelda");
    }

    private String bytesOnDisk() throws IOException {
        return Files.readString(file(), StandardCharsets.ISO_8859_1)
                + Files.readString(Path.of(file() + "-wal"), StandardCharsets.ISO_8859_1);
    }
}
