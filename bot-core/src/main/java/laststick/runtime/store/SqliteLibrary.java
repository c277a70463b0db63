package laststick.runtime.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.sqlite.SQLiteJDBCLoader;

/** Loads SQLite's native code. The driver unpacks it only to the temporary folder, which hardened hosts mount noexec. */
final class SqliteLibrary {
    private static final String UNPACK_TO = "org.sqlite.tmpdir";

    private SqliteLibrary() {}

    /** @param spare another folder to unpack it in. Nothing is left there. */
    static synchronized void load(Path spare) {
        if (!loads() && !loadsFrom(spare.toAbsolutePath())) {
            throw new StoreException("SQLite's native code can be run neither from the temporary folder nor from "
                    + spare.toAbsolutePath() + ", so give Java -D" + UNPACK_TO
                    + "=FOLDER with a writable folder that is not mounted noexec.");
        }
    }

    private static boolean loadsFrom(Path spare) {
        try {
            File folder = Files.createTempDirectory(spare, "sqlite-").toFile();
            System.setProperty(UNPACK_TO, folder.toString());
            boolean loaded = loads();
            Arrays.stream(Objects.requireNonNullElse(folder.listFiles(), new File[0]))
                    .forEach(File::delete);
            folder.delete();
            return loaded;
        } catch (IOException unwritable) {
            return false;
        }
    }

    private static boolean loads() {
        try {
            return SQLiteJDBCLoader.initialize();
        } catch (Exception notFound) {
            return false;
        }
    }
}
