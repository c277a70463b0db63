package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeBackupsTest {
    static final Path RELEASED = Path.of("src/test/resources/databases/1.0.0.db");

    @TempDir
    Path folder;

    private final List<String> told = new ArrayList<>();

    private List<Path> backups() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().contains("before-upgrade"))
                    .toList();
        }
    }

    private static Schema.State stateOf(Path file) {
        return new SqliteFile(file).inspect(Duration.ZERO);
    }

    @Test
    void anOldDatabaseIsBackedUpOnceBeforeItIsMigrated() throws IOException {
        Path file = Files.copy(RELEASED, folder.resolve("bot.db"));
        Databases.sqlite(file, told::add).close();
        Databases.sqlite(file, told::add).close();

        assertThat(backups()).hasSize(1);
        assertThat(told).singleElement().asString().contains(backups().get(0).toString());
        assertThat(stateOf(backups().get(0))).isEqualTo(Schema.State.OLD);
        assertThat(stateOf(file)).isEqualTo(Schema.State.CURRENT);
    }

    @Test
    void aNewDatabaseNeedsNoBackupAndIsItsOwnersAlone() throws IOException {
        try (StoreFixture unused = new StoreFixture(Databases.sqlite(folder.resolve("bot.db"), told::add))) {
            assertThat(told).isEmpty();
            for (String name : List.of("bot.db", "bot.db-wal")) {
                assertThat(Files.getPosixFilePermissions(folder.resolve(name)))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            }
        }
    }

    @Test
    void aBotThatRunsOnDeletesTheBackupAfterAWeekAndNoOtherFile() throws IOException {
        Path file = folder.resolve("bot.db");
        try (StoreFixture book = new StoreFixture(Databases.sqlite(file))) {
            Path backup = new UpgradeBackups(new SqliteFile(file)).make(book.instant());
            Files.setLastModifiedTime(backup, FileTime.from(book.instant()));
            Path operators = Files.copy(backup, Path.of(backup + ".keep"));

            book.skip(Duration.ofDays(7).minusHours(1));
            assertThat(backup).exists();
            book.skip(Duration.ofHours(1));
            assertThat(backups()).containsExactly(operators);
        }
    }

    @Test
    void anUpgradeThatIsTriedAgainAndAgainKeepsOneBackup() throws IOException {
        UpgradeBackups upgrades = new UpgradeBackups(new SqliteFile(Files.copy(RELEASED, folder.resolve("bot.db"))));
        upgrades.make(Instant.EPOCH);
        Path latest = upgrades.make(Instant.EPOCH.plusSeconds(5));
        assertThat(backups()).containsExactly(latest);
    }

    @Test
    void withoutABackupNothingIsMigrated() throws IOException {
        // The backup's name is then too long for the file system, which stops even root.
        Path file = Files.copy(RELEASED, folder.resolve("b".repeat(230)));
        assertThatThrownBy(() -> Databases.sqlite(file))
                .hasMessageContaining("not upgraded until it has been backed up");
        assertThat(file).hasSameBinaryContentAs(RELEASED);
    }
}
