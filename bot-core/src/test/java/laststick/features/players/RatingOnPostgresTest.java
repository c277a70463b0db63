package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Place;
import laststick.runtime.store.TestDatabases;
import org.junit.jupiter.api.Test;

class RatingOnPostgresTest {
    @Test
    void resultsAreSummedForgottenAndPurged() {
        try (World world = new World(TestDatabases.postgres(), 1)) {
            User ada = world.user(world.telegram, "Ada");
            User ben = world.user(world.telegram, "Ben");
            Place group = world.group(world.telegram);
            for (String gain : List.of("(+16)", "(+2)")) {
                Message card = ada.sends(group, "/duel", ben);
                ben.presses(card, "Accept");
                ben.presses(ben.sends("/forget"), "Erase everything");
                assertThat(card.text()).contains(gain);
            }
            world.skip(Duration.ofDays(366));
            assertThat(world.rowsIn("rated_results")).isZero();
        }
    }
}
