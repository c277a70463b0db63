package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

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
import java.util.function.Function;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** How a SQLite file is connected to and examined, and what the operator is told when that fails. */
record SqliteFile(Path path) {
    static final String LOG = "-wal";

    /** The lock's file is empty until the database beside it has held data. */
    static final String LOCK = ".lock";

    private static final int BUSY_MILLIS = 5_000;

    SqliteFile {
        path = path.toAbsolutePath().normalize();
    }

    void refuseFolder() {
        if (Files.isDirectory(path)) {
            throw refusal("is a folder, so name a file in LAST_STICK_DATABASE.");
        }
    }

    Path folder() {
        return requireNonNull(path.getParent());
    }

    /** The real file's name with an ending. SQLite too follows a link before it names its log. */
    Path beside(String ending) {
        try {
            return Path.of((Files.exists(path) ? path.toRealPath() : path) + ending);
        } catch (IOException e) {
            throw unwritable(reason(e));
        }
    }

    private long size(String ending) {
        return beside(ending).toFile().length();
    }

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

    SQLiteDataSource reader() {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        return source(config);
    }

    private SQLiteDataSource source(SQLiteConfig config) {
        SqliteLibrary.load(folder());
        config.setBusyTimeout(BUSY_MILLIS);
        SQLiteDataSource source = new SQLiteDataSource(config);
        // As a URI, so that a question mark in a name is not taken for parameters.
        source.setUrl("jdbc:sqlite:" + path.toUri());
        return source;
    }

    <T> T read(Function<Queries, T> reading) {
        requireFile();
        try {
            return new Snapshot(reader(), path.toString(), "BEGIN").read(inspect(Duration.ZERO), reading);
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    private void requireFile() {
        if (!Files.exists(path)) {
            throw new StoreException("There is no database at " + path + ", so check LAST_STICK_DATABASE.");
        }
    }

    void requireData() {
        requireFile();
        if (inspect(Duration.ofDays(1)) == Schema.State.EMPTY) {
            throw refusal("is empty, so use a backup that is whole, or delete the file.");
        }
    }

    /** Refuses a file that is damaged, emptied or not ours. It only reads, so that such a file stays as it was. */
    Schema.State inspect(Duration examineFor) {
        refuseFolder();
        Schema.State state = Schema.State.EMPTY;
        // SQLite deletes the log of a file that has under two bytes, and that log may be all that is left.
        if (size("") > 1) {
            try (Connection connection = reader().getConnection()) {
                examine(connection, examineFor);
                state = new Schema(reader(), path.toString()).inspect(connection);
            } catch (SQLException e) {
                throw explain(e);
            }
        } else if (size(LOG) > 0) {
            throw refusal("is empty or missing, though its log " + beside(LOG)
                    + " is not, so restore a backup, or move both away to start afresh.");
        }
        if (state == Schema.State.EMPTY && Files.exists(path) && size(LOCK) > 0) {
            throw refusal("has been emptied, so restore a backup, or delete the file to start afresh.");
        }
        return state;
    }

    /** Looks for damage, and is satisfied if none has turned up when the time is over. */
    private void examine(Connection connection, Duration atMost) throws SQLException {
        // SQLite takes the missing end of a page for zeros. Every page size is a multiple of 512.
        if (size("") % 512 != 0 && size(LOG) == 0) {
            throw damaged();
        }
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

    private StoreException explain(SQLException failure) {
        return switch (code(failure)) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged();
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> unwritable("permission denied");
            case SQLITE_FULL -> unwritable("the disk is full");
            case SQLITE_BUSY -> refusal("is locked by another program, so close that one.");
            default -> refusal("cannot be opened: " + reason(failure));
        };
    }

    StoreException unwritable(String reason) {
        return refusal("cannot be written (" + reason
                + "), so let this user write to it and its folder, or name another in LAST_STICK_DATABASE.");
    }

    private StoreException damaged() {
        return refusal("is corrupt or is not a SQLite file, so restore a backup, or move it away to start afresh.");
    }

    StoreException refusal(String why) {
        return new StoreException("The database " + path + " " + why);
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
        return String.valueOf(failure.getMessage());
    }

    private static SQLiteErrorCode code(SQLException failure) {
        return SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xff);
    }
}
