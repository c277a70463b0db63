package laststick.runtime.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SQLite file to import. It may be somebody's only backup, so an old one is migrated in a copy. */
final class ImportSource implements AutoCloseable {
    private final SqliteFile file;
    private final FileChannel lock;
    private @Nullable Path copy;

    ImportSource(SqliteFile file) {
        this.file = file;
        file.requireData();
        try {
            lock = SqliteLock.take(file);
        } catch (IOException e) {
            throw file.unwritable(SqliteFile.reason(e));
        }
    }

    /** Reads the data as this version stores it. */
    Connection connect() throws SQLException {
        if (file.inspect(Duration.ZERO) == Schema.State.CURRENT) {
            return file.reader().getConnection();
        }
        try {
            copy = Files.createTempFile(file.folder(), "import-", ".partial");
            Backup.copy(file, copy);
        } catch (IOException | SQLException e) {
            throw file.refusal("cannot be copied in its folder to be upgraded: " + SqliteFile.reason(e) + ".");
        }
        SqliteFile upgraded = new SqliteFile(copy);
        new Schema(upgraded.writer(), file.path().toString()).migrate();
        return upgraded.reader().getConnection();
    }

    @Override
    public void close() {
        PreparedConnection.closeQuietly(lock);
        try {
            for (String ending : copy == null ? List.<String>of() : List.of("", SqliteFile.LOG, "-shm")) {
                Files.deleteIfExists(Path.of(copy + ending));
            }
        } catch (IOException e) {
            throw new StoreException("The working copy " + copy + " cannot be deleted: " + SqliteFile.reason(e) + ".");
        }
    }
}
