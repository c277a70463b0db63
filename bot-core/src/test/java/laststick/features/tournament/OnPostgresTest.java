package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.World;
import laststick.runtime.store.TestDatabases;
import org.junit.jupiter.api.Test;

class OnPostgresTest {
    @Test
    void oneWaitsForAnotherOfWhichAMemberWasTold() {
        try (World world = new World(TestDatabases.postgres(), 1)) {
            TournamentFixture cup = new TournamentFixture(world, world.discord).with(3);
            cup.players.get(0).presses(cup.card, "Notify me");
            cup.start();

            cup.card = cup.admin.sends(cup.group, "/tournament start=in 5 min");
            assertThat(world.latestIn(cup.group).notified()).containsExactly("Player01");
            cup.players.forEach(cup::join);
            world.idle(Duration.ofMinutes(21));

            assertThat(cup.admin.sends(cup.group, "/tournament").text()).contains("Semi-finals");
        }
    }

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
