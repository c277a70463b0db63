package laststick.app;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The script, in a checkout of empty files and with stand-ins for the JDK and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path root;
    private Path bin;

    @BeforeEach
    void layOut() throws IOException {
        root = folder.resolve("my checkout");
        bin = Files.createDirectory(folder.resolve("bin"));
        Files.createDirectories(root.resolve("app/src/main"));
        Files.createFile(root.resolve("pom.xml"));
        Files.createFile(root.resolve("app/pom.xml"));
        Files.copy(Path.of("../last-stick"), root.resolve("last-stick"), COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), root.resolve("last-stick"));
        for (String tool : List.of("cat", "dirname", "find", "id", "mkdir", "readlink", "rm", "sed")) {
            Path installed = Stream.of(System.getenv("PATH").split(":", -1))
                    .map(place -> Path.of(place, tool))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow();
            Files.createSymbolicLink(bin.resolve(tool), installed);
        }
        install("java", "printf '<%s>' \"$@\"; cat");
        install("javac", "echo javac 17.0.1");
        install("mvn", "cat >/dev/null; mkdir -p app/target; : >app/target/last-stick.jar");
    }

    private void install(String tool, String script) throws IOException {
        assertThat(Files.writeString(bin.resolve(tool), "#!/bin/sh\n" + script)
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private String launch(int exitCode, String input) throws Exception {
        List<String> command = List.of(folder.resolve("link").toString(), "play", "1 3 5");
        try (BotProcess launcher = new BotProcess(command, folder, Map.of("PATH", bin.toString()))) {
            launcher.type(input);
            assertThat(launcher.exitCode()).as(launcher.output()).isEqualTo(exitCode);
            return launcher.output();
        }
    }

    @Test
    void itBuildsOnlyWhenTheJarIsMissingOrStaleAndLeavesTheInputForTheGame() throws Exception {
        Path jar = root.resolve("app/target/last-stick.jar");
        assertThat(launch(0, "A2")).startsWith("Building").endsWith("<-jar><" + jar + "><play><1 3 5>A2");
        assertThat(launch(0, "")).doesNotContain("Building");

        Path source = Files.createFile(root.resolve("app/src/main/New.java"));
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
        assertThat(launch(0, "")).startsWith("Building");
    }

    @ParameterizedTest
    @CsvSource({"java, needs a JDK", "javac, needs a JDK", "mvn, needs Maven"})
    void aMissingToolGetsOneSentence(String tool, String message) throws Exception {
        Files.delete(bin.resolve(tool));

        assertThat(launch(1, "")).hasLineCount(1).contains(message, "install");
    }

    @Test
    void anOldJdkGetsOneSentence() throws Exception {
        install("javac", "echo javac 1.8.0_402");

        assertThat(launch(1, "")).hasLineCount(1).contains("17 or later");
    }

    @Test
    void aReleaseNeedsOnlyARecentJava() throws Exception {
        Files.delete(root.resolve("pom.xml"));
        Files.delete(bin.resolve("javac"));
        Files.delete(bin.resolve("mvn"));

        install("java", "echo openjdk 11.0.2 2019-01-15");
        assertThat(launch(1, "")).hasLineCount(1).contains("a Java runtime, version 17 or later");

        install("java", "echo openjdk 17 2021-09-14; printf '<%s>' \"$@\"");
        assertThat(launch(0, "")).endsWith("<-jar><" + root.resolve("last-stick.jar") + "><play><1 3 5>");
    }

    @Test
    void aClassDataArchiveIsReadOnlyFromAFolderThatNobodyElseCanWriteTo() throws Exception {
        Path cache = root.resolve("app/target/class-data");
        assertThat(launch(0, "")).contains("<-XX:DumpLoadedClassList=" + cache);

        Path archive = Files.createFile(cache.resolve("classes.jsa"));
        assertThat(launch(0, "")).contains("<-XX:SharedArchiveFile=" + archive + ">");

        for (String shared : List.of("rwxrwx---", "rwx---rwx")) {
            Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString(shared));
            assertThat(launch(0, "")).doesNotContain("class-data");
        }
    }

    @Test
    void aFailedBuildShowsWhyAndRunsNothing() throws Exception {
        install("mvn", "echo No network; exit 1");

        assertThat(launch(1, "")).contains("No network", "The build failed.").doesNotContain("<-jar>");
    }
}
