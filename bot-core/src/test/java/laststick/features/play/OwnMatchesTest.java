package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;

class OwnMatchesTest extends GameTestBase {
    @Test
    void boardPostsTheMatchAgainAndRetiresTheOldCard() {
        Message old = match("");
        Button stale = old.button("D1");
        Message again = ben.sends(group, "/board");

        assertThat(old.buttons()).isEmpty();
        assertThat(refused(ada, old, stale)).contains("newer message");
        play(again, "D1");
        assertThat(again.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void boardElsewhereLeavesTheRivalTheirCard() {
        Message shared = match("");
        Message own = ada.sends("/board");

        ada.presses(own, "D1");
        ben.presses(shared, "C1");

        assertThat(own.rows()).isEqualTo(shared.rows()).containsExactly(1, 3, 4, 6);
    }

    @Test
    void boardInAnotherChannelCannotHideTheSharedCardFromTheRival() {
        Message shared = match(yan, zoe, server, "");
        Message hidden = yan.sends(new Place(server.platform(), server.kind(), server.chat(), "secret"), "/board");
        yan.presses(hidden, "D1");
        assertThat(shared.turn()).contains("Zoe");
        assertThat(shared.takes()).isNotEmpty();
    }

    @Test
    void theOnlyMatchInThisChatIsMeant() {
        match("rows=3-4-5");
        againstBot(ada, "");
        assertThat(ada.sends(group, "/board").rows()).containsExactly(3, 4, 5);
        assertThat(ada.sends("/board").rows()).containsExactly(1, 3, 5, 7);
        assertThat(cleo.sends("/board").text()).contains("no match");
    }

    @Test
    void amongSeveralThereIsAChoiceThatPostsOneCardHoweverOftenItIsPressed() {
        match("");
        world.pass(1);
        match(ada, cleo, group, "");
        Message choice = ada.sends(group, "/board");
        Button first = choice.button("1");
        assertThat(refused(cleo, choice, first)).contains("someone else's");

        ada.presses(choice, first);
        Message again = world.latestIn(group);
        assertThat(again.text()).contains("Ada 🎟 0 – 0 🎟 Cleo");
        assertThat(refused(ada, choice, first)).contains("That button has been used already.");
        assertThat(world.latestIn(group)).isSameAs(again);
    }

    @Test
    void boardBringsNeitherThePuzzleNorAForbiddenBotMatchIntoAGroup() {
        Message puzzle = ben.sends("/puzzle");
        againstBot(cleo, "");
        ada.sends(group, "/settings bots=off");

        assertThat(ben.sends(group, "/board").text()).contains("only for you");
        assertThat(puzzle.takes()).isNotEmpty();
        assertThat(cleo.sends(group, "/board").text()).contains("Bot matches are off");
    }

    @Test
    void resignAsksFirstAndOnlyTheAskerMayAnswer() {
        Message card = match("");
        ada.presses(ada.sends(group, "/resign"), "Keep playing");
        Message question = ada.sends(group, "/resign");
        assertThat(refused(ben, question, "Resign")).contains("That button is someone else's.");
        assertThat(card.result()).isEmpty();

        ada.presses(question, "Resign");

        assertThat(card.result()).contains("Ben");
    }
}
