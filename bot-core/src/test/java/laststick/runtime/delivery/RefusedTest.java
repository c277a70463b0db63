package laststick.runtime.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.Message;
import laststick.platform.Card;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;

/** Cards that a platform will not take, although their chat is there. */
class RefusedTest extends DeliveryTestBase {
    private static final Outcome REFUSED = new Outcome.Refused("400 can't parse entities");

    private static boolean isFormatted(Card card) {
        return card.text().spans().stream()
                .anyMatch(span -> !(span instanceof Span.Plain || span instanceof Span.Name));
    }

    @Test
    void aRefusedCardIsLoggedCountedAndSentAgainPlainly() {
        Message card = match("");
        world.telegram.failWith(call -> isFormatted(call.card()) ? REFUSED : null);

        ada.presses(card, "D1");

        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
        assertThat(card.has("Resign")).isTrue();
        assertThat(world.refusedCards()).isOne();
        assertThat(world.takeLog()).containsExactly("telegram refused a card: 400 can't parse entities");

        world.telegram.heal();
        ben.presses(card, "D1");
        assertThat(isFormatted(card.card())).isTrue();
    }

    @Test
    void ifThatIsRefusedTooThePersonIsToldOnceAndTheCardStaysBehindForAWhile() {
        Message card = match(yan, zoe, server, "");
        world.discord.failWith(call -> call.message() == null ? null : REFUSED);

        yan.presses(card, "D1");
        world.pass(10);

        assertThat(world.messagesIn(server)).hasSize(2);
        assertThat(world.latestIn(server).text()).contains("would not take my message");
        assertThat(world.latestIn(server).isPrivate()).isTrue();
        assertThat(world.vitals().viewsBehind()).isOne();

        world.discord.heal();
        world.pass(20);
        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void aNewMatchWhoseCardIsRefusedIsKeptForBoardToBringBack() {
        world.telegram.failWith(call -> call.place().isGroup() ? REFUSED : null);

        ada.sends(group, "/play hard starts=me fuse=12");
        world.pass(31);

        assertThat(world.latestIn(ada.direct()).text()).contains("would not take my message", "/board");
        assertNoMoreCallsIn(group);
        assertThat(ada.sends("/board").rows()).containsExactly(1, 3, 5, 7);
    }

    @Test
    void aPlatformThatRefusesEverythingDoesNotFloodTheLog() {
        world.telegram.failWith(call -> REFUSED);
        for (int person = 0; person < 50; person++) {
            world.user(world.telegram, "Someone").sends("/help");
        }
        assertThat(world.takeLog()).hasSize(5);

        world.pass(10);
        ada.sends("/help");

        assertThat(world.takeLog()).singleElement().asString().contains("and 195 more");
        assertThat(world.refusedCards()).isEqualTo(204);
    }

    @Test
    void aViewThatCannotBeDrawnBacksOffWhileOthersPlayOn() {
        Message broken = match("fuse=off");
        world.inStore(tx -> tx.update("UPDATE views SET owner = 'unknown', wanted = wanted + 1"));
        Message other = againstBot(cleo, "fuse=off");

        world.pass(600);
        cleo.presses(other, "D1");

        assertThat(world.takeLog()).hasSizeBetween(1, 7);
        assertThat(world.vitals().viewsBehind()).isOne();
        assertThat(other.rows()).isNotEqualTo(broken.rows());
    }

    @Test
    void aGroupThatOnlyARefusedCallRevealsToHaveMovedGetsItsCard() {
        Message old = match("");
        Place supergroup = world.group(world.telegram);
        world.telegram.failWith(call -> call.place().equals(group) ? new Outcome.Moved(supergroup) : null);

        ada.presses(old, "D1");

        assertThat(world.latestIn(supergroup).rows()).containsExactly(1, 3, 5, 6);
        assertNoMoreCallsIn(group);
    }
}
