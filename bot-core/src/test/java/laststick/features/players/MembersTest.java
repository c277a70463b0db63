package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Event;
import org.junit.jupiter.api.Test;

class MembersTest extends GameTestBase {
    @Test
    void theLeaderboardShowsANewNameFromItsBearersNextAct() {
        playOut(match("starts=coin boards=1"));
        Message unfinished = match("starts=coin boards=1");
        play(unfinished, "D1, D1");

        assertThat(ada.called("Zelda").sends(group, "/top").text())
                .contains("Zelda")
                .doesNotContain("Ada");

        resign(ben, unfinished);
        assertThat(cleo.sends(group, "/top").text()).contains("Zelda").doesNotContain("Ada");
    }

    @Test
    void someoneWhoLeavesIsOffTheLeaderboardUntilTheyAreBack() {
        Message card = match("starts=coin boards=1");
        play(card, "D1, D1");
        resign(ben, card);

        world.deliver(new Event.Left(group, ada.person().id(), "1"));
        assertThat(cleo.sends(group, "/top").text()).contains("🥇 Ben").doesNotContain("Ada");

        assertThat(ada.sends(group, "/top").text()).contains("🥇 Ada · 1016");
    }

    @Test
    void aSignUpFollowsARenameAndADeparture() {
        User xia = world.user(world.discord, "Xia");
        Message card = yan.sends(server, "/tournament");
        zoe.presses(card, "Join");
        xia.presses(card, "Join");

        zoe.called("Zelda").sends(server, "/stats");
        world.deliver(new Event.Left(server, xia.person().id(), "1"));

        assertThat(card.text()).contains("1 player: Zelda");
    }

    @Test
    void onlyAPersonsFirstActInAGroupLooksAtItsTables() {
        playOut(match("starts=coin boards=1"));
        Message card = match("");
        world.inStore(tx -> tx.update("UPDATE members SET name = 'Stale'"));

        play(card, "D1, D1");

        assertThat(cleo.sends(group, "/top").text()).contains("Stale").doesNotContain("Ada", "Ben");
    }
}
