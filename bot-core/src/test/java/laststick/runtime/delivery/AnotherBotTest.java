package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import laststick.FakeInteraction;
import laststick.Message;
import laststick.platform.Event;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A database that is given another bot's token, whose ids for messages and events mean something else. */
class AnotherBotTest extends DeliveryTestBase {
    @BeforeEach
    void signIn() {
        world.deliver(new Event.SignedIn("telegram", "1"), new Event.SignedIn("discord", "1"));
    }

    @Test
    void theOldCardsAreNeverEditedAndBoardBringsTheirMatchesBack() {
        Message old = match("fuse=12");
        Message onDiscord = match(yan, zoe, server, "fuse=off");
        world.telegram.goDown();
        ada.presses(old, "D1");
        int calls = callsIn(group).size();

        world.deliver(new Event.SignedIn("telegram", "2"));
        world.telegram.heal();
        world.pass(600);

        assertThat(callsIn(group)).hasSize(calls);
        assertThat(world.takeLog()).singleElement().asString().contains("another bot's");
        assertThat(ben.sends(group, "/board").rows()).containsExactly(1, 3, 5, 6);
        world.skip(Duration.ofHours(1));
        yan.presses(onDiscord, "D1");
        assertThat(onDiscord.rows()).containsExactly(1, 3, 5, 6);
        world.skip(Duration.ofDays(1));
        assertThat(old.rows()).containsExactly(1, 3, 5, 7);
    }

    @Test
    void itsEventsCountEvenWithIdsThatTheOldBotHasSeen() {
        FakeInteraction first = ada.deedIn(ada.direct());
        world.deliver(new Event.Command(first, "help", "", null));

        world.deliver(new Event.SignedIn("telegram", "2"));
        world.deliver(new Event.Command(first.again(), "help", "", null));

        assertThat(world.messagesIn(ada.direct())).hasSize(2);
    }

    @Test
    void theSameBotKeepsItsCards() {
        Message card = match("fuse=12");
        world.restart();
        world.deliver(new Event.SignedIn("telegram", "1"));

        world.pass(12);

        assertThat(card.text()).contains("burnt out");
    }
}
