package laststick.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** How a SQLite file is connected to and examined, and what the operator is told when that fails. */
record SqliteFile(Path path) {
    private static final int BUSY_MILLIS = 5_000;

    /** Its connections never create the file: one that has vanished must not come back empty. */
    SQLiteDataSource writer() {
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // What a person asks us to forget must not linger in free pages.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        // The default of 2 MB cannot hold the indexes' inner pages of 100,000 matches. A negative size is in kilobytes.
        config.setCacheSize(-8192);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        // Otherwise the driver runs a query of its own after every insert.
        config.setGetGeneratedKeys(false);
        return source(config);
    }

    void requirePresent() {
        if (!Files.isRegularFile(path)) {
            throw new StoreException("There is no database at " + path + ", so check LAST_STICK_DATABASE.");
        }
    }

    Connection read() throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        return source(config).getConnection();
    }

    private SQLiteDataSource source(SQLiteConfig config) {
        config.setBusyTimeout(BUSY_MILLIS);
        SQLiteDataSource source = new SQLiteDataSource(config);
        // As a URI, so that a question mark in a name is not taken for parameters.
        source.setUrl("jdbc:sqlite:" + path.toUri());
        return source;
    }

    /** Looks for damage, and is satisfied if none has turned up when the time is over. */
    void examine(Connection connection, Duration atMost) throws SQLException {
        long deadline = System.nanoTime() + atMost.toNanos();
        ProgressHandler.setHandler(connection, 1_000, new ProgressHandler() {
            @Override
            protected int progress() {
                return System.nanoTime() - deadline > 0 ? 1 : 0;
            }
        });
        try (Statement statement = connection.createStatement();
                ResultSet verdict = statement.executeQuery("PRAGMA quick_check(1)")) {
            if (!verdict.next() || !verdict.getString(1).equals("ok")) {
                throw damaged();
            }
        } catch (SQLException e) {
            if (code(e) != SQLiteErrorCode.SQLITE_INTERRUPT) {
                throw e;
            }
        } finally {
            ProgressHandler.clearHandler(connection);
        }
    }

    StoreException explain(SQLException failure) {
        return switch (code(failure)) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged();
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> unwritable("permission denied");
            case SQLITE_FULL -> unwritable("the disk is full");
            case SQLITE_BUSY ->
                new StoreException("The database " + path + " is locked by another program, so close that one.");
            default -> new StoreException("The database " + path + " cannot be opened: " + reason(failure));
        };
    }

    StoreException unwritable(String reason) {
        return new StoreException("The database " + path + " cannot be written (" + reason
                + "), so let this user write to it and its folder, or name another in LAST_STICK_DATABASE.");
    }

    private StoreException damaged() {
        return new StoreException("The database " + path
                + " is corrupt or is not a SQLite file, so restore a backup, or move it away to start afresh.");
    }

    /** The file system's exceptions mostly carry only a path, and leave the reason to their type. */
    static String reason(Exception failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is in the way";
        } else if (failure instanceof NoSuchFileException) {
            return "its folder cannot be made";
        } else if (failure instanceof FileSystemException known && known.getReason() != null) {
            return known.getReason();
        }
        // The driver's "Error opening connection" hides that its native library could not be unpacked.
        Throwable cause = failure.getCause();
        return String.valueOf((cause == null || failure instanceof IOException ? failure : cause).getMessage());
    }

    private static SQLiteErrorCode code(SQLException failure) {
        return SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xff);
    }
}
