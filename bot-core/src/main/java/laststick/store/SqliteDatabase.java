package laststick.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A SQLite file, with a lock beside it that keeps a second bot out. */
final class SqliteDatabase implements Database {
    // Enough to examine all of an ordinary database; a huge one must not hold up the start.
    private static final Duration EXAMINATION = Duration.ofMillis(400);

    private final SqliteFile file;
    private final FileChannel lock;
    private volatile @Nullable Object connectedTo;

    private SqliteDatabase(SqliteFile file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    static SqliteDatabase open(Path path) {
        SqliteFile file = new SqliteFile(path.toAbsolutePath().normalize());
        SqliteDatabase database = new SqliteDatabase(file, lock(file));
        try {
            database.prepare();
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    private static FileChannel lock(SqliteFile file) {
        Path path = file.path();
        if (Files.isDirectory(path)) {
            throw new StoreException("The database " + path + " is a folder, so name a file in LAST_STICK_DATABASE.");
        }
        try {
            Path folder = requireNonNull(path.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            path.toFile().createNewFile();
            if (!Files.isWritable(path)) {
                throw file.unwritable("permission denied");
            }
            // A file of its own, because closing any handle on the database would drop SQLite's locks with ours.
            FileChannel channel = FileChannel.open(Path.of(path.toRealPath() + ".lock"), CREATE, WRITE);
            if (!tryLock(channel)) {
                channel.close();
                throw new StoreException("The database " + path
                        + " is in use by another Last Stick that is already running, so stop that one first.");
            }
            return channel;
        } catch (IOException e) {
            throw file.unwritable(SqliteFile.reason(e));
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private void prepare() {
        boolean current;
        // Read-only, so that a file we refuse stays as it was.
        try (Connection reader = file.read()) {
            current = Schema.isCurrent(reader, location());
            file.examine(reader, EXAMINATION);
        } catch (SQLException e) {
            throw file.explain(e);
        }
        if (!current) {
            Schema.migrate(file.writer(), location());
        }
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
            return Files.readAttributes(file.path(), BasicFileAttributes.class).fileKey();
        } catch (IOException e) {
            throw new SQLException("the file is gone", e);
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
        Session.closeQuietly(lock);
    }
}
