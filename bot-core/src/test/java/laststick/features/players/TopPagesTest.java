package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Friend;
import org.junit.jupiter.api.Test;

class TopPagesTest extends GameTestBase {
    @Test
    void anyoneTurnsThePagesAndAMonthStartsAfresh() {
        resign(ben, match("starts=coin"));
        world.restartAfter(Duration.ofDays(32));
        resign(dirk, match(cleo, dirk, group, "starts=coin"));
        Message card = ada.sends(group, "/top");

        ben.presses(card, "This month");
        assertThat(card.text())
                .contains("🥇 Cleo · +16 (1–0)", "Dirk · −16 (0–1)")
                .doesNotContain("Ada", "Ben");
        dirk.presses(card, "Rating");
        assertThat(card.text()).contains("Ada · 1016", "Cleo · 1016");
        assertThat(world.latestIn(group)).isSameAs(card);
    }

    @Test
    void statsOfAMemberShowTheirStandingHereAndTheScoreBetweenYou() {
        resign(ben, match("starts=coin"));
        resign(ben, match(""));
        resign(ada, match(""));
        resign(ada, match(ada, ben, world.group(world.telegram), ""));

        assertThat(ada.sends(group, "/stats", new Friend.ByUsername(ben.person().username()))
                        .text())
                .contains("984", "You 2 – 1 Ben")
                .doesNotContain("Ada", "coins");
        assertThat(cleo.sends(group, "/stats", ada).text()).contains("1016", "no score between you");
        assertThat(ada.sends(group, "/stats", cleo).text()).contains("no results");
        assertThat(ada.sends(group, "/stats", ada).text()).contains("coins");
    }

    @Test
    void aRatingThatOutlastsItsMembersRowIsStillFoundByName() {
        resign(ben, match("starts=coin"));
        world.restartAfter(Duration.ofDays(366));
        world.idle(Duration.ofMinutes(2));
        Friend byName = new Friend.ByUsername(ben.person().username());

        assertThat(world.rowsIn("members")).isZero();
        assertThat(cleo.sends(group, "/stats", byName).text()).contains("Rating here 984");
        ada.sends(group, "/settings hide", byName);
        assertThat(cleo.sends(group, "/top").text()).contains("🙈").doesNotContain("Ben");
    }

    @Test
    void membersAndScoresAreDroppedAfterAYear() {
        resign(ben, match(""));
        world.restartAfter(Duration.ofDays(366));
        world.idle(Duration.ofHours(2));

        assertThat(world.rowsIn("members") + world.rowsIn("rivalries")).isZero();
    }
}
