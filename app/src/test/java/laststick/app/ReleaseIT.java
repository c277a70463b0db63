package laststick.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import laststick.testkit.telegram.FakeTelegram;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The release, unpacked away from the checkout in a folder with a space in its name, and run by its launcher. */
@DisabledOnOs(OS.WINDOWS)
class ReleaseIT {
    private static final String NAME = System.getProperty("release.name");

    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void unpack() throws IOException {
        Path games = Files.createDirectory(folder.resolve("my games"));
        home = games.resolve(NAME);
        try (FileSystem zip = FileSystems.newFileSystem(
                        Path.of("target", NAME + ".zip"), Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(zip.getPath(NAME))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = games.resolve(entry.toString());
                Files.createDirectories(file.getParent());
                Files.copy(entry, file);
                Files.setPosixFilePermissions(file, Files.getPosixFilePermissions(entry));
            }
        }
    }

    private BotProcess launch(Map<String, String> settings, String arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(home.resolve("last-stick").toString()));
        command.addAll(List.of(arguments.split(" ", -1)));
        Map<String, String> environment = new HashMap<>(settings);
        environment.put("PATH", System.getenv("PATH"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        return new BotProcess(command, home, environment);
    }

    private String winAGame(Map<String, String> settings) throws Exception {
        try (BotProcess game = launch(settings, "play level=perfect rows=2 boards=1 starts=me last=wins")) {
            game.type("A2\n");
            assertThat(game.exitCode()).as(game.output()).isZero();
            assertThat(game.output().lines()).last().asString().startsWith("🏆 Red");
            return game.output();
        }
    }

    @Test
    void itHoldsTheManualAndTheExamplesButNoConfigurationOfTheCheckouts() throws IOException {
        assertThat(home.resolve("docs")).isNotEmptyDirectory();
        assertThat(home.resolve("config").toFile().list())
                .containsExactlyInAnyOrder("example.env", "example.yaml", "jvm.options", "last-stick.service");
        assertThat(Files.readString(home.resolve("last-stick.cmd")))
                .endsWith("\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void itServesAndThenPlaysFromItsClassDataArchiveUntilJavaRefusesIt() throws Exception {
        Path archive = home.resolve("class-data/classes.jsa");
        try (FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();
                BotProcess bot = launch(telegram.environment(), "serve").awaitReady()) {
            BotProcess.eventually(() -> assertThat(telegram.connected()).isTrue());
            Friends.startMatch(telegram);
            BotProcess.eventually(() -> assertThat(archive).exists());
            assertThat(bot.terminate()).isZero();
            assertThat(bot.output()).hasLineCount(3);
        }
        assertThat(archive.getParent().toFile().list()).containsExactly("classes.jsa");

        winAGame(Map.of("JAVA_OPTS", "-Xlog:class+load:file=loaded.txt"));
        // Java's stock archive lacks this class. Ours are no proof: Java 17 leaves out a jar whose path has a space.
        assertThat(Files.readAllLines(home.resolve("loaded.txt")))
                .filteredOn(line -> line.contains(" java.sql.Connection "))
                .singleElement()
                .asString()
                .endsWith("source: shared objects file");

        Files.writeString(archive, "Another JDK's");
        assertThat(winAGame(Map.of())).doesNotContain("[warning]", "[error]");
        assertThat(archive).doesNotExist();
    }
}
