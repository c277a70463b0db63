package laststick.store;

import java.nio.file.Path;

/** Opens SQLite databases, migrated and ready for a {@link Store}. {@link Postgres} is the other kind. */
public final class Databases {
    private Databases() {}

    /** A new, empty database that lasts until it is closed, whatever becomes of its connections. */
    public static Database inMemory() {
        return new MemoryDatabase();
    }

    /**
     * Opens the file, creating it and its folder if need be, and keeps other processes out until it is closed.
     *
     * @throws StoreException with a sentence for the operator, having changed nothing in the file
     */
    public static Database sqlite(Path file) {
        return SqliteDatabase.open(file);
    }

    /**
     * Writes a consistent copy of a SQLite database, which a running bot may be using, to a file that does not exist yet.
     *
     * @throws StoreException with a sentence for the operator, leaving no file behind
     */
    public static void backUp(Path file, Path target) {
        new Backup(
                        new SqliteFile(file.toAbsolutePath().normalize()),
                        target.toAbsolutePath().normalize())
                .write();
    }
}
