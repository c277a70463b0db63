package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import org.junit.jupiter.api.Test;

class OwnPlaceTest extends GameTestBase {
    @Test
    void whoeverAsksOrTurnsAPageSeesTheirPlaceAlsoBelowTheFirstTen() {
        for (int rival = 0; rival < 11; rival++) {
            User winner = world.user(world.telegram, "Winner" + rival);
            resign(ben, match(winner, ben, group, "starts=coin"));
        }
        resign(dirk, match(cleo, dirk, group, "starts=coin"));

        Message card = ben.sends(group, "/top");
        assertThat(card.text()).endsWith("👤 Ben, your place: 14").containsOnlyOnce("Ben");
        dirk.presses(card, "This month");
        assertThat(card.text()).endsWith("👤 Dirk, your place: 13").doesNotContain("Ben");
        assertThat(refused(ben, card, "My place")).isEqualTo("Your place: 14");
        assertThat(refused(ada, card, "My place")).contains("not on this list");
        ada.presses(card, "Rating");
        assertThat(card.text()).doesNotContain("your place");
    }

    @Test
    void aHiddenNameStaysHiddenAndTheBarredHaveNoPlace() {
        resign(ben, match(cleo, ben, group, "starts=coin"));
        ada.sends(group, "/settings hide", cleo);
        ada.sends(group, "/settings bar", ben);

        assertThat(cleo.sends(group, "/top").text()).contains("your place: 1").doesNotContain("Cleo");
        assertThat(ben.sends(group, "/top").text()).doesNotContain("Ben", "your place");
    }
}
