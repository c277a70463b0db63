package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What someone who has never heard of Nim is told, and is offered next. */
class NewcomerTest extends GameTestBase {
    @Test
    void theExampleButtonDoesNotReadLikeItsRow() {
        assertThat(againstBot(ada, "rows=4-3-2").text()).contains("The button A2 takes 2 sticks from row A.");
        assertThat(refused(ada, world.latestIn(ada.direct()), "?"))
                .contains("The number by a row is how many are left.");
        assertThat(againstBot(ben, "rows=2-2").text()).contains("The button A1 takes 1 stick from row A.");
    }

    @Test
    void aPassAndTheSticksJustTakenLookDifferent() {
        Message card = match("rows=3-3");
        play(card, "A2");
        assertThat(card.text()).contains("A 1  📍✖️✖️").doesNotContain("💨");
        play(card, "Pass");
        assertThat(card.text()).contains("💨 Ben passed.").doesNotContain("✖️");
    }

    @Test
    void aFinishedBoardIsNoGridOfEmptyPlaces() {
        Message card = match("rows=7-7 boards=1");
        play(card, "A7, B6, B1");
        assertThat(card.text()).contains("A 0  ▫️\nB 0  🔥\n");
    }

    @Test
    void theCardPointsToAPassOnlyIfItWins() {
        Message card = match("rows=1 boards=1");
        assertThat(card.text()).doesNotContain("Pass wins");
        assertThat(card.button("Pass").style()).isEqualTo(Button.Style.PLAIN);

        Message other = match(cleo, dirk, group, "rows=2 boards=1");
        play(other, "A1, Pass");
        assertThat(other.text()).contains("Pass wins");
        assertThat(other.button("Pass").style()).isEqualTo(Button.Style.SUCCESS);
    }

    @Test
    void aFreeHintLeavesTheBonus() {
        Message card = againstBot(ada, "level=novice pass=off");
        assertThat(ada.presses(card, "Hint").notice()).contains("free", "60 coins");
        playOut(card, ada);
        assertThat(card.result()).contains("Ada");
        assertThat(card.text()).contains("+15 coins").doesNotContain("bonus");
    }

    @Test
    void theResultSaysWhenHelpHasCostTheBonus() {
        Message card = againstBot(ada, "starts=rival");
        assertThat(card.labels()).contains("Hint · 20🪙");
        ada.presses(card, "Hint");
        playOut(card, ada);
        assertThat(card.text()).contains("+5 coins", "You used Hint or Undo, so there is no 10-coin bonus.");
    }

    @Test
    void aLossOffersAnEasierLevelAndTheLessons() {
        Message card = againstBot(ada, "level=easy rows=1");
        play(card, "A1");
        ada.presses(card, "How to win");
        assertThat(world.latestIn(ada.direct()).text()).contains("Bouton");
        assertThat(card.result()).contains("Bot");

        ada.presses(card, "Easier level");
        assertThat(card.text()).contains("Bot (Novice)", "Matches so far: Ada 0 – 1 Bot");
        play(card, "A1");
        assertThat(card.has("Easier level")).isFalse();
        assertThat(card.has("How to win")).isTrue();
    }

    @Test
    void aWinOffersNeither() {
        Message card = againstBot(ada, "level=easy rows=1 last=wins");
        play(card, "A1");
        assertThat(card.labels()).containsExactly("Rematch", "Next level", "Review");
    }

    @Test
    void theLevelsButtonsShowTheirOrder() {
        assertThat(ada.sends("/play").labels()).containsSubsequence("Medium 3★", "Normal 4★");
    }

    @Test
    void aRematchKeepsTheScoreAndTheReviewAcrossARestart() {
        Message card = match(yan, zoe, server, "rows=3 boards=1");
        play(card, "A3");
        assertThat(card.text()).doesNotContain("Matches so far");
        yan.presses(card, "Rematch");
        zoe.presses(card, "Rematch");
        world.restart();

        play(card, "I start");
        assertThat(card.text()).contains("Matches so far: Yan 0 – 1 Zoe");
        yan.presses(card, "Review last match");
        assertThat(world.latestIn(server).text()).contains("Yan played A3 and threw the win");

        play(card, "A2, A1");
        assertThat(card.text()).contains("Matches so far: Yan 1 – 1 Zoe");
        yan.presses(card, "Review");
        Message review = world.latestIn(server);
        assertThat(review.text()).doesNotContain("Yan played A3");
        yan.presses(review, "Review last match");
        assertThat(world.latestIn(server).text()).contains("Yan played A3 and threw the win");
    }

    @Test
    void aReviewExplainsItsGroupsBeforeItSpeaksOfThem() {
        Message card = againstBot(ada, "rows=3-4-5 pass=off");
        play(card, "A3");
        playOut(card, ada);
        ada.presses(card, "Review");
        assertThat(world.latestIn(ada.direct()).text())
                .containsSubsequence("split each row into groups of 4, 2 and 1", "Groups without a partner");
    }

    @Test
    void aNameTypedWithoutAMentionIsToldHowToMention() {
        assertThat(ada.sends(group, "/challenge Dirk").text())
                .startsWith("To challenge a friend, mention them with @")
                .contains("If Dirk was meant as an option");
    }

    @ParameterizedTest
    @ValueSource(strings = {"paso", "Pasar!", "passo", "пас", "Passen", "passe", "skip"})
    void aPassIsTypedInAnyLanguage(String typed) {
        Message card = againstBot(ada, "");
        ada.sends(typed);
        assertThat(card.has("Pass")).isFalse();
    }
}
