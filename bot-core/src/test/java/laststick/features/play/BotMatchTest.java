package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import laststick.FakeInteraction;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Button;
import laststick.platform.Event;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotMatchTest extends GameTestBase {
    @Test
    void perfectIsBeatenFromSecondPlaceOnly() {
        Message first = againstBot(ada, "starts=me");
        playOut(first);
        Message second = againstBot(ada, "starts=rival");
        playOut(second);

        assertThat(first.result()).isEqualTo("🏆 Bot wins!");
        assertThat(second.result()).isEqualTo("🏆 Ada wins!");
    }

    @Test
    void theBotChoosesWhoStartsAfterLosingABoardAndTheCardSaysHowThatEnded() {
        Message card = againstBot(ada, "rows=2 pass=off boards=3");
        play(card, "A1");

        assertThat(card.text()).contains("Board 2", "Ada 1 – 0 Bot (Perfect)", "🔥 Ada won board 1.");
        assertThat(card.rows()).containsExactly(1);
        assertThat(card.turn()).contains("Ada");
    }

    @Test
    void aHintCostsTwentyCoinsOnceATurn() {
        Message card = againstBot(ada, "rows=3-4-5");
        FakeInteraction hint = ada.presses(card, "Hint");

        assertThat(hint.notice()).isEqualTo("💡 Play A2. You have 40 coins left.");
        assertThat(hint.isSticky()).isTrue();
        world.restart();
        assertThat(ada.presses(card, "Hint").notice()).isEqualTo(hint.notice());
    }

    @Test
    void aHintIsPaidForOnceInAPositionHoweverOneComesBackToIt() {
        // The opening has several winning takes.
        Message card = againstBot(ada, "rows=7-7-7-7-7 pass=off");
        String first = hintedMove(card, 40);
        play(card, first);
        String second = hintedMove(card, 20);
        play(card, second);

        for (int i = 0; i < 5; i++) {
            play(card, "Undo, Undo");
            world.restart();
            assertThat(hintedMove(card, 20)).isEqualTo(first);
            play(card, first);
            assertThat(hintedMove(card, 20)).isEqualTo(second);
            play(card, second);
        }
    }

    @Test
    void aHintIsFreeWhereOtherMovesLeadToItsPosition() {
        Message card = againstBot(ada, "rows=1-1-1-1 pass=off");
        play(card, "A1");
        String hinted = hintedMove(card, 40);
        play(card, "Undo, B1");

        assertThat(card.rows()).containsExactly(0, 0, 1, 1);
        assertThat(hintedMove(card, 40)).isEqualTo(hinted);
        play(card, "Undo, D1");
        hintedMove(card, 20);
    }

    private String hintedMove(Message card, int coinsLeft) {
        String notice = ada.presses(card, "Hint").notice();
        assertThat(notice).endsWith("You have " + coinsLeft + " coins left.");
        return notice.replaceFirst(".*Play (\\w+).*", "$1");
    }

    @Test
    void aHintInALostPositionIsFree() {
        assertThat(ada.presses(againstBot(ada, ""), "Hint").notice()).contains("lost", "D1", "60 coins");
    }

    @Test
    void coinsNeverGoBelowZeroHoweverManyHintsArriveAtOnce() {
        List<Message> cards =
                Stream.generate(() -> againstBot(ada, "rows=3-4-5")).limit(5).toList();
        Event.Press[] presses = cards.stream()
                .map(card -> ada.press(card, card.button("Hint").target()))
                .toArray(Event.Press[]::new);

        world.deliver(presses);

        assertThat(Stream.of(presses).map(press -> ((FakeInteraction) press.interaction()).notice()))
                .filteredOn(notice -> notice.contains("Earn more"))
                .hasSize(2);
        assertThat(ada.sends("/stats").text()).contains("🪙 0 coins");
    }

    @Test
    void undoTakesBackATurnAndItsReplyTokensAndDishesToo() {
        Message card = againstBot(ada, "");
        Button first = card.button("D2");
        assertThat(card.has("Undo")).isFalse();
        play(card, "D2");
        String afterOneTurn = card.toString();

        play(card, "Pass, Undo");
        assertThat(card.toString()).isEqualTo(afterOneTurn);
        play(card, "Undo");

        assertThat(card.rows()).containsExactly(1, 3, 5, 7);
        assertThat(card.text()).contains("Ada 🎟 0 – 0 🎟 Bot");
        assertThat(refused(ada, card, first)).contains("That button is from an earlier turn.");
    }

    @Test
    void undoStopsAtTheBotsOpeningMove() {
        Message card = againstBot(ada, "starts=rival");
        play(card, "A1, Undo");
        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
        assertThat(card.has("Undo")).isFalse();
    }

    @Test
    void nextLevelFollowsAWinAndRematchAnyResult() {
        Message card = againstBot(ada, "rows=1 last=wins level=hard");
        play(card, "A1");
        ada.presses(card, "Next level");
        assertThat(card.text()).contains("Bot (Perfect)");

        play(card, "A1");
        assertThat(card.has("Next level")).isFalse();
        ada.presses(card, "Rematch");

        assertThat(card.result())
                .as("the bot lost, chose to start, and took the stick")
                .isEqualTo("🏆 Bot wins!");
        ada.presses(card, "Rematch");
        assertThat(card.turn()).contains("Ada chooses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"c2", "C2", " C 2 ", "c-2.", "с2"})
    void aMoveCanBeTypedInTheDirectMessage(String typed) {
        Message card = againstBot(ada, "taps=two");
        assertThat(ada.sends(typed)).isNull();
        assertThat(card.rows().get(2)).isEqualTo(3);
    }

    @Test
    void aTypedMoveGoesToTheCardThatItRepliesToElseToTheLatest() {
        Message older = againstBot(ada, "");
        world.pass(1);
        Message newer = againstBot(ada, "");

        ada.sends("d1");
        world.deliver(new Event.Typed(ada.deedIn(ada.direct()), "d2", older.address(), false));

        assertThat(newer.text()).containsPattern("(?m)^D 6  (📍)+▫️$");
        assertThat(older.text()).containsPattern("(?m)^D \\d  (📍|✖️)*▫️▫️$");
    }

    @Test
    void aTypedMoveWakesTheCardOfSomeoneWhoHadBlockedTheBot() {
        Message card = againstBot(ada, "");
        world.deliver(new Event.Removed(ada.direct()));
        ada.sends("c2");
        assertThat(card.rows().get(2)).isEqualTo(3);
    }

    @Test
    void typedTextThatIsNoLegalMoveGetsAReasonOrTheMenu() {
        assertThat(ada.sends("c2").has("Play the bot")).isTrue();
        Message card = againstBot(ada, "");
        assertThat(ada.sends("a5").text()).contains("take is not possible");
        assertThat(ada.sends("hello").has("Play the bot")).isTrue();
        ada.sends("Pass!");
        assertThat(card.text()).contains("Ada 0 – 0 ");
    }

    @Test
    void forwardedWordsAreNeitherMovesNorCommands() {
        Message card = againstBot(ada, "");

        for (String words : List.of("d7", "pass", "/resign")) {
            world.deliver(new Event.Typed(ada.deedIn(ada.direct()), words, null, true));
            assertThat(world.latestIn(ada.direct()).has("Play the bot")).isTrue();
        }
        assertThat(card.history()).hasSize(1);
    }
}
