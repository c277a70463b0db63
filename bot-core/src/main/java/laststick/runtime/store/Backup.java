package laststick.runtime.store;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Writes a snapshot of a SQLite file, which takes its name only once it is whole and on the disk. */
final class Backup {
    private Backup() {}

    static void write(SqliteFile source, SqliteFile target) {
        if (Files.exists(target.path(), LinkOption.NOFOLLOW_LINKS)) {
            throw new StoreException(
                    target.path() + " already exists, and a backup never overwrites, so name a new file.");
        }
        source.requireData();
        try {
            if (!Files.isDirectory(target.folder())) {
                Files.createDirectories(target.folder());
            }
            Path partial = Files.createTempFile(target.folder(), target.path().getFileName() + "-", ".partial");
            try {
                copy(source, partial);
                Files.move(partial, target.path());
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException | SQLException e) {
            throw new StoreException(
                    "The backup " + target.path() + " cannot be written: " + SqliteFile.reason(e) + ".");
        }
    }

    /** Copies what is committed, the write-ahead log included, into an empty file. */
    static void copy(SqliteFile source, Path empty) throws IOException, SQLException {
        try (Connection reader = source.reader().getConnection();
                PreparedStatement vacuum = reader.prepareStatement("VACUUM INTO ?");
                FileChannel written = FileChannel.open(empty, WRITE)) {
            vacuum.setString(1, empty.toString());
            vacuum.execute();
            written.force(true);
        }
    }
}
