package laststick.runtime.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;

/**
 * Keeps other processes off a SQLite file. It locks a file of its own beside it, because closing any handle on the
 * database would drop SQLite's locks with ours.
 */
final class SqliteLock {
    private SqliteLock() {}

    /** Makes the folder if need be. Closing the channel frees the lock. */
    static FileChannel take(SqliteFile file) throws IOException {
        file.refuseFolder();
        if (!Files.isDirectory(file.folder())) {
            Files.createDirectories(file.folder());
        }
        FileChannel channel = FileChannel.open(file.beside(SqliteFile.LOCK), CREATE, WRITE);
        if (!tryLock(channel)) {
            channel.close();
            throw file.refusal("is in use by another Last Stick that is already running, so stop that one first.");
        }
        return channel;
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }
}
