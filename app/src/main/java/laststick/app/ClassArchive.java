package laststick.app;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import laststick.base.Threads;
import org.slf4j.LoggerFactory;

/**
 * Keeps Java's class-data archive, which spares a start the work of unpacking and verifying classes.
 *
 * <p>A launcher either starts Java from the archive or has it list the classes that it loads. From that list a second
 * Java makes the archive while the bot runs. Java 17 could write one as it exits, but that would hold up a stop.
 */
final class ClassArchive {
    private static final String NAME = "classes.jsa";
    // Long enough for the other platform to connect, so that its classes are listed too.
    private static final int SECONDS_TO_SETTLE = 3;
    // In a smaller machine or container, a second Java could get the bot killed.
    private static final long LEAST_MEMORY = 900L << 20;
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);
    private static final AtomicBoolean asked = new AtomicBoolean();

    private ClassArchive() {}

    /** Drops an archive that Java has refused, as it does after a change of jar or of JDK, and this run's list. */
    static void tidy() {
        if (!System.getProperty("java.vm.info", "").contains("sharing")) {
            fromLauncher("archive").ifPresent(archive -> archive.toFile().delete());
        }
        fromLauncher("list").ifPresent(list -> list.toFile().deleteOnExit());
    }

    /** Call it when the bot is ready. It does nothing unless the launcher found no archive. */
    static void makeSoon() {
        if (!asked.getAndSet(true)) {
            fromLauncher("list")
                    .ifPresent(list -> CompletableFuture.delayedExecutor(
                                    SECONDS_TO_SETTLE, TimeUnit.SECONDS, Threads.fresh("class-archive"))
                            .execute(() -> make(list)));
        }
    }

    private static Optional<Path> fromLauncher(String name) {
        return Optional.ofNullable(System.getProperty("laststick.classes." + name))
                .map(Path::of);
    }

    private static void make(Path list) {
        // Java would crash on half an archive, so it gets its name only when it is whole and on the disk.
        Path draft = Path.of(list + ".jsa");
        draft.toFile().deleteOnExit();
        try {
            sweep(list.resolveSibling(""));
            if (isWanted() && dump(list, draft)) {
                draft.toFile().setWritable(true);
                try (FileChannel written = FileChannel.open(draft, WRITE)) {
                    written.force(true);
                }
                Files.move(draft, list.resolveSibling(NAME), ATOMIC_MOVE);
            }
        } catch (IOException | InterruptedException e) {
            LoggerFactory.getLogger(ClassArchive.class)
                    .info(
                            "The class-data archive was not made, so the next start will be no quicker ({})",
                            e.toString());
        }
    }

    private static boolean isWanted() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >= LEAST_MEMORY
                && !ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-Xshare:off");
    }

    /** Removes what killed runs have left. */
    private static void sweep(Path folder) throws IOException {
        long before = Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
        try (Stream<Path> files = Files.list(folder)) {
            files.map(Path::toFile)
                    .filter(file -> file.getName().contains(".list") && file.lastModified() < before)
                    .forEach(file -> file.delete());
        }
    }

    /** Returns false if the bot is stopping. */
    private static boolean dump(Path list, Path archive) throws IOException, InterruptedException {
        // The list is still growing, so the second Java gets a copy that ends with a whole line.
        Path copy = Path.of(list + ".copy");
        copy.toFile().deleteOnExit();
        String listed = Files.readString(list);
        Files.writeString(copy, listed.substring(0, listed.lastIndexOf('\n') + 1));
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xshare:dump",
                        "-XX:+UseSerialGC",
                        "-Xmx256m",
                        "-XX:SharedClassListFile=" + copy,
                        "-XX:SharedArchiveFile=" + archive,
                        "-cp",
                        System.getProperty("java.class.path"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        AtomicBoolean stopping = new AtomicBoolean();
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                stopping.set(true);
                java.destroyForcibly();
            }));
        } catch (IllegalStateException alreadyExiting) {
            java.destroyForcibly();
            return false;
        }
        if (java.waitFor() != 0 && !stopping.get()) {
            throw new IOException("java -Xshare:dump ended with code " + java.exitValue());
        }
        return !stopping.get();
    }
}
