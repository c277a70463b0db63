package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CrowdTest extends GameTestBase {
    @BeforeEach
    void threeBusyMatches() {
        world.pace(false, true);
        for (int i = 0; i < 3; i++) {
            world.user(world.telegram, "Pat").sends(group, "/play easy");
            world.user(world.discord, "Pat").sends(server, "/play easy");
            world.pass(10);
        }
    }

    @Test
    void aFourthIsPlayedInDirectMessagesAndItsResultIsToldToTheGroup() {
        Message signpost = ada.sends(group, "/challenge rows=1 boards=1 starts=me", ben);
        String opened = ben.presses(signpost, "Accept").link();
        assertThat(signpost.takes()).isEmpty();
        String link = signpost.button("Play in direct messages").target();
        assertThat(cleo.follows(link).text()).contains("between Ada and Ben");

        Message adas = ada.follows(link);
        ben.presses(ben.follows(opened), "Ready");
        ada.presses(adas, "Ready");
        ada.presses(adas, "A1");
        world.pass(10);

        assertThat(world.latestIn(group)).isNotSameAs(signpost);
        assertThat(world.latestIn(group).result()).contains("Ben");
    }

    @Test
    void aLateAcceptanceStillMentionsTheChallenger() {
        Message challenge = ada.sends(group, "/challenge", ben);
        world.pass(31);
        ben.presses(challenge, "Accept");
        assertThat(world.latestIn(group).has("Play in direct messages")).isTrue();
        assertThat(world.latestIn(group).notified()).containsExactly("Ada");
    }

    @Test
    void soIsAFourthAgainstTheBot() {
        Message card = ada.follows(
                ada.sends(group, "/play easy").button("Play in direct messages").target());
        ada.presses(card, "Ready");
        assertThat(card.takes()).isNotEmpty();
    }

    @Test
    void idleMatchesAndPlatformsWithoutAGroupAllowanceCrowdNobody() {
        assertThat(match(yan, zoe, server, "").takes()).isNotEmpty();
        world.pass(120);
        assertThat(match("").takes()).isNotEmpty();
    }
}
