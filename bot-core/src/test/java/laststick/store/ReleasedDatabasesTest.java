package laststick.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.chat.Place;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens a small database that each release wrote, and plays on in it. When a release changes what is stored, add its
 * version below, and the first run writes its file. A released file never changes.
 */
class ReleasedDatabasesTest {
    private static final Path KEPT = Path.of("src/test/resources/databases");

    @TempDir
    Path folder;

    /** A world gives out ids in order, so these are the same people each time. */
    private record Club(World world, User ada, User ben, Place group) {
        static Club in(World world) {
            return new Club(
                    world,
                    world.user(world.telegram, "Ada").asAdmin(true),
                    world.user(world.telegram, "Ben"),
                    world.group(world.telegram));
        }

        Message match(String options) {
            Message card = ada.sends(group, "/challenge starts=me " + options, ben);
            ben.presses(card, "Accept");
            return card;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = "1.0.0")
    void settingsRecordsAndALiveMatchAreStillThere(String version) throws IOException {
        Path kept = KEPT.resolve(version + ".db");
        if (Files.notExists(kept)) {
            write(kept);
            throw new AssertionError(kept + " was missing and has been written. Commit it.");
        }
        try (World world = new World(Databases.sqlite(Files.copy(kept, folder.resolve("copy.db"))), 2)) {
            Club club = Club.in(world);
            // Past the ids of the stored events, which would count as delivered again.
            IntStream.range(0, 1_000).forEach(unused -> world.group(world.telegram));

            assertThat(club.ada.sends(club.group, "/rules").text()).contains("Best of 5");
            assertThat(club.ada.sends("/stats").text()).contains("1 won, 0 lost");
            Message card = club.ben.sends(club.group, "/board");
            club.ben.presses(card, "C1");
            assertThat(card.rows()).containsExactly(1, 3, 4, 5);
        }
    }

    private void write(Path kept) {
        Path file = folder.resolve("new.db");
        try (World world = new World(Databases.sqlite(file), 1)) {
            Club club = Club.in(world);
            club.ada.sends(club.group, "/settings boards=5");
            Message finished = club.match("rows=6-6 boards=1");
            club.ada.presses(finished, "A6");
            club.ben.presses(finished, "B6");
            club.ada.presses(club.match(""), "D2");
        }
        Databases.backUp(file, kept);
    }
}
