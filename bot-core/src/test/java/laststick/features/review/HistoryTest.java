package laststick.features.review;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.Test;

class HistoryTest extends GameTestBase {
    @Test
    void itListsYourLastMatchesInPrivateEachWithItsReview() {
        playOut(match("rows=2 boards=1"));
        world.pass(1);
        resign(ada, againstBot(ada, ""));
        resign(ada, ada.sends("/puzzle"));
        match("");

        Message card = ada.follows(ada.sends(group, "/history").buttons().get(0).target());

        assertThat(card.text())
                .contains("1  ❌ Lost to Bot (Perfect) · 🏳️ Ada resigned.", "2  ✅ Won 1–0 against Ben")
                .doesNotContain("3  ");
        assertThat(card.labels()).containsExactly("Review 2");
        ada.presses(card, "Review 2");
        assertThat(world.latestIn(ada.direct())).isNotSameAs(card);
        assertThat(world.latestIn(ada.direct()).text()).contains("Ada");
        assertThat(zoe.sends(server, "/history").isPrivate()).isTrue();
    }

    @Test
    void itHoldsTen() {
        for (int match = 0; match < 11; match++) {
            playOut(match("rows=2 boards=1"));
        }

        assertThat(ben.sends("/history").buttons()).hasSize(10);
    }

    @Test
    void aStrangerKeepsTheirMadeUpName() {
        ada.sends("/find");
        zoe.sends("/find");
        Message hers = world.latestIn(zoe.direct());
        zoe.presses(hers, "Ready");
        ada.presses(world.latestIn(ada.direct()), "Ready");
        world.pass(5);
        resign(zoe, hers);

        assertThat(ada.sends("/history").text())
                .containsPattern("Won against [A-Z][a-z]+")
                .doesNotContain("Zoe");
    }
}
