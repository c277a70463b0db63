package laststick.store;

import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;

/** A snapshot of a SQLite file. It takes its name only once it is whole and on the disk. */
record Backup(SqliteFile source, Path target) {
    void write() {
        source.requirePresent();
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new StoreException(target + " already exists, and a backup never overwrites, so name a new file.");
        }
        try (Connection reader = source.read()) {
            Schema.isCurrent(reader, source.path().toString());
            source.examine(reader, Duration.ofDays(1));
            write(reader);
        } catch (SQLException e) {
            throw source.explain(e);
        }
    }

    private void write(Connection reader) {
        try {
            Path folder = requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path partial = Files.createTempFile(folder, "backup-", ".partial");
            try (PreparedStatement vacuum = reader.prepareStatement("VACUUM INTO ?");
                    FileChannel written = FileChannel.open(partial, WRITE)) {
                vacuum.setString(1, partial.toString());
                vacuum.execute();
                written.force(true);
                Files.move(partial, target);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException | SQLException e) {
            throw new StoreException("The backup " + target + " cannot be written: " + SqliteFile.reason(e) + ".");
        }
    }
}
