package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.Test;

class PlayTheWinnerTest extends GameTestBase {
    @Test
    void anOnlookerChallengesTheWinnerUnderTheSameRulesAndOnlyOnce() {
        Message card = match("boards=5 last=wins");
        resign(ada, card);
        assertThat(refused(ada, card, "Play the winner")).contains("onlookers");

        cleo.presses(card, "Play the winner");
        Message challenge = world.latestIn(group);
        assertThat(cleo.presses(card, "Play the winner").notice()).contains("just challenged Ben");

        assertThat(world.latestIn(group)).isSameAs(challenge);
        assertThat(challenge.notified()).containsExactly("Ben");
        ben.presses(challenge, "Accept");
        assertThat(challenge.text()).contains("Last stick wins · Best of 5", "Rated", "Cleo 🎟 0 – 0 🎟 Ben");
    }

    @Test
    void theButtonWorksInItsOwnGroupAlone() {
        Message card = match("");
        resign(ada, card);
        Message elsewhere = cleo.sends(world.group(world.telegram), "/help");
        assertThat(refused(cleo, elsewhere, card.button("Play the winner"))).contains("no longer works");
    }
}
