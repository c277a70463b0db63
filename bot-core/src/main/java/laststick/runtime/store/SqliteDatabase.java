package laststick.runtime.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConnection;

/** A SQLite file that this process has locked and migrated. */
final class SqliteDatabase implements Database {
    // Enough to examine all of an ordinary database; a huge one must not hold up the start.
    private static final Duration EXAMINATION = Duration.ofMillis(400);

    private final SqliteFile file;
    private final FileChannel lock;
    private final boolean isNew;
    private volatile @Nullable Object connectedTo;

    SqliteDatabase(SqliteFile file, Consumer<String> operator) {
        this.file = file;
        try {
            lock = SqliteLock.take(file);
        } catch (IOException e) {
            throw file.unwritable(SqliteFile.reason(e));
        }
        try {
            isNew = prepare(operator);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private boolean prepare(Consumer<String> operator) {
        Schema.State state = file.inspect(EXAMINATION);
        try {
            if (state == Schema.State.EMPTY) {
                lock.truncate(0);
                create();
            }
            if (!Files.isWritable(file.path())) {
                throw file.unwritable("permission denied");
            }
            if (state == Schema.State.OLD) {
                operator.accept("Backed up the database before upgrading it, to "
                        + new UpgradeBackups(file).make(Instant.now()) + ". That copy is deleted after a week.");
            }
            if (state != Schema.State.CURRENT) {
                new Schema(file.writer(), location()).migrate();
            }
            lock.write(UTF_8.encode("The database beside this file has held data.\n"));
        } catch (IOException e) {
            throw file.unwritable(SqliteFile.reason(e));
        }
        return state == Schema.State.EMPTY;
    }

    /** For its owner alone, since it holds the keys that sign people in. SQLite gives its log the same permissions. */
    private void create() throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file.path(), PosixFileAttributeView.class);
        if (file.path().toFile().createNewFile() && view != null) {
            try {
                view.setPermissions(PosixFilePermissions.fromString("rw-------"));
            } catch (FileSystemException mountDecides) {
                // Shared folders and FAT disks give every file the permissions that they were mounted with.
            }
        }
    }

    @Override
    public void deleteOldBackups(Instant now) {
        new UpgradeBackups(file).deleteExpired(now);
    }

    @Override
    public Connection connect() throws SQLException {
        if (!lock.isOpen()) {
            throw new SQLException("the database is closed");
        }
        connectedTo = identity();
        return file.writer().getConnection();
    }

    /** SQLite would go on writing to a deleted file, and those moves would be lost at the next start. */
    @Override
    public void confirmPresence() throws SQLException {
        if (!Objects.equals(connectedTo, identity())) {
            throw new SQLException("the file has been replaced");
        }
    }

    private @Nullable Object identity() throws SQLException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file.path(), BasicFileAttributes.class);
            if (attributes.size() == 0) {
                throw new SQLException("the file has been emptied");
            }
            return attributes.fileKey();
        } catch (IOException e) {
            throw new SQLException("the file is gone", e);
        }
    }

    @Override
    public boolean isNew() {
        return isNew;
    }

    /** This rewrites the first page, whereas SQLite skips an update that changes nothing. */
    @Override
    public String writeTestStatement() {
        return "PRAGMA user_version = 0";
    }

    /** Empties the write-ahead log. The file itself needs nothing, since {@code secure_delete} is on. */
    @Override
    public boolean scrub(Connection connection) throws SQLException {
        SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
        int patience = sqlite.getBusyTimeout();
        sqlite.setBusyTimeout(0);
        try (Statement statement = sqlite.createStatement();
                ResultSet outcome = statement.executeQuery("PRAGMA wal_checkpoint(TRUNCATE)")) {
            return outcome.next() && !outcome.getBoolean("busy");
        } finally {
            sqlite.setBusyTimeout(patience);
        }
    }

    @Override
    public String beginStatement() {
        return "BEGIN IMMEDIATE";
    }

    @Override
    public String location() {
        return file.path().toString();
    }

    @Override
    public void close() {
        PreparedConnection.closeQuietly(lock);
    }
}
