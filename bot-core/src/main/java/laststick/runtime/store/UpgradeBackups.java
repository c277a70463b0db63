package laststick.runtime.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The backups that are made beside a SQLite file before it is migrated. They hold people's data, so they last a week. */
record UpgradeBackups(SqliteFile database) {
    private static final Logger log = LoggerFactory.getLogger(UpgradeBackups.class);
    private static final Duration KEPT_FOR = Duration.ofDays(7);
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss.SSS'Z'").withZone(ZoneOffset.UTC);

    /** After the time, a name may have the ending of what an interrupted backup or an opened one leaves behind. */
    private static final String AFTER_THE_PREFIX = "[\\dT.-]{21}Z\\.db(-\\d+\\.partial)?(-wal|-shm|-journal|\\.lock)?";

    Path make(Instant now) {
        Path backup = database.folder().resolve(prefix() + TIME.format(now) + ".db");
        try {
            Backup.write(database, new SqliteFile(backup));
            // An upgrade that fails at every restart must not fill the disk.
            for (Path earlier : all()) {
                if (!earlier.equals(backup) && Files.isReadable(earlier) && Files.mismatch(earlier, backup) < 0) {
                    Files.delete(earlier);
                }
            }
        } catch (IOException e) {
            log.warn("A repeated backup beside {} cannot be deleted: {}", database.path(), SqliteFile.reason(e));
        } catch (StoreException e) {
            throw database.refusal("is not upgraded until it has been backed up. " + e.getMessage());
        }
        return backup;
    }

    void deleteExpired(Instant now) {
        try {
            for (Path backup : all()) {
                if (!madeAt(backup).plus(KEPT_FOR).isAfter(now)) {
                    Files.delete(backup);
                    log.info("Deleted {}, which was a week old", backup);
                }
            }
        } catch (IOException | DateTimeParseException e) {
            log.warn("An old backup beside {} cannot be deleted: {}", database.path(), SqliteFile.reason(e));
        }
    }

    /** Copying a folder renews its files' dates, and a clock that was ahead puts a late time in the name. */
    private Instant madeAt(Path backup) throws IOException {
        String name = backup.getFileName().toString();
        Instant named = TIME.parse(name.substring(prefix().length(), name.lastIndexOf("Z.db") + 1), Instant::from);
        Instant written = Files.getLastModifiedTime(backup).toInstant();
        return named.isBefore(written) ? named : written;
    }

    private List<Path> all() throws IOException {
        Pattern ours = Pattern.compile(Pattern.quote(prefix()) + AFTER_THE_PREFIX);
        try (Stream<Path> files = Files.list(database.folder())) {
            return files.filter(
                            file -> ours.matcher(file.getFileName().toString()).matches())
                    .toList();
        }
    }

    private String prefix() {
        return database.path().getFileName() + ".before-upgrade-";
    }
}
