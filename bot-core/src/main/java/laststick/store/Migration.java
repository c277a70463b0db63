package laststick.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One of the files {@code V<version>__name.sql}. They are listed here because asking Flyway takes a third of a second. */
record Migration(int version, String file) {
    static final String FOLDER = "laststick/store/migrations/";

    /** Oldest first. */
    static final List<Migration> ALL = files().stream()
            .filter(file -> file.matches("V\\d+__.+\\.sql"))
            .map(file -> new Migration(Integer.parseInt(file.substring(1, file.indexOf('_'))), file))
            .sorted(Comparator.comparingInt(Migration::version))
            .toList();

    static int latestVersion() {
        return ALL.isEmpty() ? 0 : ALL.get(ALL.size() - 1).version;
    }

    String sql() {
        try (InputStream text = requireNonNull(Migration.class.getResourceAsStream("/" + FOLDER + file), file)) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> files() {
        try {
            Path classes = Path.of(Migration.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Files.isDirectory(classes) ? inFolder(classes.resolve(FOLDER)) : inJar(classes);
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("The migrations cannot be listed", e);
        }
    }

    private static List<String> inFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private static List<String> inJar(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(FOLDER))
                    .map(name -> name.substring(FOLDER.length()))
                    .toList();
        }
    }
}
