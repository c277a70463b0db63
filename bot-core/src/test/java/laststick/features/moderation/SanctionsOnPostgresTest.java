package laststick.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Place;
import laststick.runtime.store.TestDatabases;
import org.junit.jupiter.api.Test;

class SanctionsOnPostgresTest {
    @Test
    void everyPageAndABarRunThere() {
        try (World world = new World(TestDatabases.postgres(), 1)) {
            User ada = world.user(world.telegram, "Ada").asAdmin(true);
            User ben = world.user(world.telegram, "Ben");
            Place group = world.group(world.telegram);
            Message card = ada.sends(group, "/challenge", ben);
            ben.presses(card, "Accept");
            ada.presses(card, "Resign");
            world.pass(1);
            ada.presses(card, "Resign");
            ben.sends("/puzzle");
            world.inStore(tx -> tx.update("UPDATE members SET puzzle_on = ?, puzzle_tries = 1", tx.today()));

            for (String command : List.of("/top", "/top month", "/top puzzle", "/settings bar")) {
                assertThat(ada.sends(group, command).text()).contains("Ben");
            }
            assertThat(ada.sends("/history").text()).contains("Ben");
            assertThat(ada.sends(group, "/settings cancel").text()).contains("0");
            ada.sends(group, "/settings bar", ben);
            ben.presses(ben.sends("/forget"), "Erase everything");
            assertThat(ada.sends(group, "/top").text()).contains("Ada · 1000").doesNotContain("Ben");

            world.skip(Duration.ofDays(366));
            assertThat(world.rowsIn("sanctions") + world.rowsIn("members") + world.rowsIn("group_puzzles"))
                    .isZero();
        }
    }
}
