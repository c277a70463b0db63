package laststick.runtime.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Opens SQLite databases, migrated and ready for a {@link Store}, and looks after their files. {@link Postgres} is the other
 * kind. A failure is a {@link StoreException} with a sentence for the operator, and changes no data.
 */
public final class Databases {
    private Databases() {}

    /** A new, empty database that lasts until it is closed, whatever becomes of its connections. */
    public static Database inMemory() {
        return MemoryDatabase.create();
    }

    /** Opens the file, creating it and its folder if need be, and keeps other processes out until it is closed. */
    public static Database sqlite(Path file) {
        return sqlite(file, news -> {});
    }

    /** The same. A file from an older version is backed up before it is migrated, and the operator is told where. */
    public static Database sqlite(Path file, Consumer<String> operator) {
        return new SqliteDatabase(new SqliteFile(file), operator);
    }

    /** Examines all of the file, which a running bot may be using, and tells whether it exists. */
    public static boolean check(Path file) {
        if (Files.exists(file)) {
            new SqliteFile(file).requireData();
            return true;
        }
        // This still refuses a log that has lost its database.
        return new SqliteFile(file).inspect(Duration.ZERO) != Schema.State.EMPTY;
    }

    /** Reads from a database, which a running bot may be using. It must exist, and be of this version. */
    public static <T> T read(Path file, Function<Queries, T> reading) {
        return new SqliteFile(file).read(reading);
    }

    /** Writes a consistent copy of a database, which a running bot may be using, to a file that does not exist yet. */
    public static void backUp(Path file, Path target) {
        Backup.write(new SqliteFile(file), new SqliteFile(target));
    }

    /** Replaces a database that no bot is using, and gives the folder that keeps the old one, if there was one. */
    public static Optional<Path> restore(Path backup, Path file, Instant now) {
        return new Restore(new SqliteFile(backup), new SqliteFile(file)).run(now);
    }
}
