package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuestTest extends GameTestBase {
    private final Place elsewhere = world.guestChat(world.telegram);

    @Test
    void anInlineChallengeBecomesAMatchAtItsFirstAcceptanceOnly() {
        Message card = sendInline("");
        Button accept = card.button("Accept");
        assertThat(refused(ada, card, accept)).contains("your own");

        world.deliver(ben.press(card, accept.target()), cleo.press(card, accept.target()));
        world.restart();
        playOut(card);

        assertThat(card.text()).doesNotContain("Cleo", "Rated");
        assertThat(refused(cleo, card, accept)).contains("That match has begun already.");
        assertThat(world.rowsIn("matches")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wins bo5 rows=21-20-10-9-1 take=three pass=off fuse=60 taps=two starts=rival",
                "rows=random bo1",
                ""
            })
    void itsButtonsCarryEveryOption(String options) {
        String heading = ada.sends(group, "/challenge " + options).text().split("\n\n", -1)[1];
        Message card = sendInline(options);
        ada.presses(card, "Rules");
        assertThat(card.history()).hasSize(2).allMatch(text -> text.contains(heading));
    }

    @Test
    void halfTypedOptionsStillOfferAChallengeAndSayWhatIsWrong() {
        Suggestion first = ada.searches("bords").get(0);
        assertThat(first.description()).contains("bords");
        assertThat(first.card().text().plain()).contains("Ada challenges anyone");
    }

    @Test
    void nobodyCanForgeAChallengeInAnothersName() {
        ben.searches("");
        Message card = sendInline("");
        String forged = card.button("Accept")
                .target()
                .replace(ada.person().id().id(), ben.person().id().id());
        assertThat(refused(cleo, card, new Button("Accept", forged, Button.Style.PLAIN)))
                .contains("no longer works");
    }

    @Test
    void itLapsesEvenThoughNobodyPressedBefore() {
        Message card = sendInline("");
        world.pass(11 * 60);
        assertThat(ben.presses(card, "Accept").notice()).contains("no longer open");
        assertThat(card.buttons()).isEmpty();
    }

    @Test
    void aLateAcceptanceStaysInItsMessageAndAnIdleMatchClosesWithoutForfeitOrReminder() {
        Message card = sendInline("");
        world.pass(300);
        ben.presses(card, "Accept");
        play(card, "D1, D1");
        world.pass(300);
        world.skip(Duration.ofDays(1));

        assertThat(card.text()).contains("no result");
        assertThat(world.telegram.calls()).allMatch(call -> card.equals(call.message()));
    }

    @Test
    void aGuestHasNoSettingsOrLeaderboard() {
        Place foreign = world.guestChat(world.discord);
        assertThat(yan.sends(foreign, "/settings boards=5").text()).contains("not a member");
        assertThat(yan.sends(foreign, "/top").text()).contains("belong to groups");
        assertThat(match(yan, zoe, foreign, "starts=coin").text())
                .contains("Best of 3")
                .doesNotContain("Rated");
    }

    private Message sendInline(String query) {
        return world.telegram.add(elsewhere, null, ada.searches(query).get(0).card());
    }
}
