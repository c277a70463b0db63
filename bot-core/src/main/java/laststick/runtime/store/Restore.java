package laststick.runtime.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Puts a copy of a backup in the database's place, and moves what was there to a new folder beside it. */
record Restore(SqliteFile backup, SqliteFile database) {
    /** Gives the folder that keeps what was replaced, unless there was nothing. */
    Optional<Path> run(Instant now) {
        if (!Files.isRegularFile(backup.path())) {
            throw new StoreException("There is no backup at " + backup.path() + ".");
        }
        try (FileChannel unusedLock = SqliteLock.take(database)) {
            Path target = database.beside("");
            Path model = Files.exists(target) ? target : database.folder();
            giveOwnerOf(model, database.beside(SqliteFile.LOCK));
            if (backup.beside("").equals(target)) {
                throw new StoreException(backup.path() + " is the database itself, so name a backup.");
            }
            SqliteLibrary.load(database.folder());
            backup.requireData();
            Path partial = Files.createTempFile(target.getParent(), "restore-", ".partial");
            try {
                Backup.copy(backup, partial);
                giveOwnerOf(model, partial);
                Optional<Path> kept = moveAside(now, partial);
                Files.move(partial, target);
                return kept;
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException | SQLException e) {
            throw database.unwritable(SqliteFile.reason(e));
        }
    }

    /** The log goes too, or SQLite would lay its pages over the restored ones. */
    private Optional<Path> moveAside(Instant now, Path model) throws IOException {
        List<Path> files = Stream.of("", SqliteFile.LOG, "-shm", "-journal")
                .map(database::beside)
                .filter(Files::exists)
                .toList();
        if (files.isEmpty()) {
            return Optional.empty();
        }
        String time = now.truncatedTo(ChronoUnit.SECONDS).toString().replace(":", "");
        Path folder = Files.createTempDirectory(model.getParent(), "replaced-" + time + "-");
        for (Path file : files) {
            Files.move(file, folder.resolve(file.getFileName()));
        }
        giveOwnerOf(model, folder);
        return Optional.of(folder);
    }

    /** Root restores for a bot that runs as someone else. A folder of root's, such as /tmp, says nothing of who that is. */
    private static void giveOwnerOf(Path model, Path file) throws IOException {
        var view = Files.getFileAttributeView(file, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
        if (view == null) {
            return;
        }
        PosixFileAttributes wanted = Files.readAttributes(model, PosixFileAttributes.class);
        boolean rootsFolder =
                Files.isDirectory(model) && wanted.owner().getName().equals("root");
        if (!rootsFolder && !view.getOwner().equals(wanted.owner())) {
            view.setOwner(wanted.owner());
        }
        if (Files.isRegularFile(model) && Files.isRegularFile(file)) {
            view.setGroup(wanted.group());
            Set<PosixFilePermission> permissions = new HashSet<>(wanted.permissions());
            permissions.add(PosixFilePermission.OWNER_WRITE);
            view.setPermissions(permissions);
        }
    }
}
