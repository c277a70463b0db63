package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.World;
import laststick.runtime.store.TestDatabases;
import org.junit.jupiter.api.Test;

class OnPostgresTest {
    @Test
    void aTournamentGoesFromSignUpToPurge() {
        try (World world = new World(TestDatabases.postgres(), 1)) {
            TournamentFixture cup =
                    new TournamentFixture(world, world.telegram, "timezone=Berlin puzzle=on", "Cup in 2h").with(6);
            cup.players.get(0).presses(cup.card, "Leave");
            cup.start().forget(cup.players.get(1));
            cup.forget(cup.admin);
            while (!cup.liveCards().isEmpty()) {
                cup.playOut(cup.liveCards().get(0));
            }
            assertThat(cup.announcements())
                    .singleElement()
                    .matches(card -> card.text().contains("5 players"));

            assertThat(cup.players.get(2).sends(cup.group, "/top champions").text())
                    .contains("Cup, 5 players");
            world.skip(Duration.ofDays(31));
            assertThat(world.rowsIn("tournaments")).isZero();
        }
    }
}
