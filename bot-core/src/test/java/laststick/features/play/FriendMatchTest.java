package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.FakeInteraction;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FriendMatchTest extends GameTestBase {
    @Test
    void aChallengeIsPlayedToItsEndInOneMessage() {
        Message card = match("");
        assertThat(card.text()).contains("Last stick loses · Best of 3 · Board 1", "🔴 Ada 🎟 0 – 0 🎟 Ben 🔷");
        assertThat(card.rows()).containsExactly(1, 3, 5, 7);

        playOut(card);

        assertThat(card.result()).isEqualTo("🏆 Ben wins 2 – 1!");
        assertThat(card.takes()).isEmpty();
        assertThat(world.messagesIn(group)).containsExactly(card);
    }

    @Test
    void theCardShowsTheLastMoveAndTheTokens() {
        Message card = match("");
        play(card, "C1, C2");

        assertThat(card.toString()).isEqualTo("""
                Last stick loses · Best of 3 · Board 1
                First move: Ada · Not rated: no coin flip for the start
                🔴 Ada 🎟 0 – 0 🎟 Ben 🔷

                A 1  📍
                B 3  📍📍📍
                C 2  📍📍✖️✖️▫️
                D 7  📍📍📍📍📍📍📍

                🔷 Ben took 2 from C.
                ▶ Ada to move
                [A1]
                [B1] [B2] [B3]
                [C1] [C2]
                [D1] [D2] [D3] [D4] [D5] [D6] [D7]
                [Pass] [Resign] [?]""");
    }

    @Test
    void theButtonsAreExplainedUntilBothHaveMovedAndThenOnRequest() {
        Message card = match("");
        play(card, "D1");
        assertThat(card.text()).contains("C2 takes 2 sticks from row C", "🎟 is a pass token");
        play(card, "D1");
        assertThat(card.text()).doesNotContain("C2 takes");
        assertThat(refused(cleo, card, "?")).contains("last stick loses", "C2 takes 2 sticks", "🎟");
    }

    @Test
    void pressesThatCannotCountChangeNothingAndGetAReason() {
        Message card = match("");
        Button old = card.button("D1");
        assertThat(refused(cleo, card, old)).contains("between Ada and Ben");
        assertThat(refused(ben, card, old)).isEqualTo("It is Ada's turn.");
        play(card, "D1, C1");
        assertThat(refused(ada, card, old)).contains("earlier turn");
        playOut(card);
        assertThat(refused(ada, card, old)).isEqualTo("That match is over.");
    }

    @Test
    void aDoubleTapTakesSticksOnlyOnce() {
        Message card = match("rows=3-4-5");
        String take = card.button("C2").target();
        Event.Press second = ada.press(card, take);

        world.deliver(ada.press(card, take), second);

        assertThat(card.rows()).containsExactly(3, 4, 3);
        assertThat(((FakeInteraction) second.interaction()).notice()).contains("Ben's turn");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"D8", "E1", "A0", "", "hint", "undo", "claim", "rematch", "next", "ready", "first", "D1:x", "é"})
    void mangledDataChangesNothing(String action) {
        Message card = match("");
        String data = card.button("D1").target().replaceFirst("D1$", action);
        assertThat(refused(ada, card, new Button("x", data, Button.Style.PLAIN)))
                .containsAnyOf(
                        "That button is from an earlier turn.",
                        "That button no longer works.",
                        "That is not available in this match.",
                        "That take is not possible on these rows.");
    }

    @Test
    void eachPlayerPassesOnceABoard() {
        Message card = match("rows=2-2");
        Button pass = card.button("Pass");
        play(card, "Pass");
        assertThat(card.text()).contains("💨 Ada passed.");
        play(card, "A1");
        assertThat(card.has("Pass")).isFalse();
        assertThat(refused(ada, card, new Button("Pass", pass.target().replace(":0:", ":2:"), pass.style())))
                .contains("You have no pass token left on this board.");

        play(card, "B2");
        assertThat(card.text()).contains("Pass wins");
        play(card, "Pass, A1, I start");

        assertThat(card.turn()).contains("Ada");
        assertThat(card.has("Pass")).isTrue();
    }

    @Test
    void theLoserChoosesWhoStartsKnowingTheLayout() {
        Message card = match("rows=random pass=off");
        while (!card.has("I start")) {
            play(card, bestTake(card));
        }
        User loser = actor(card);
        User winner = loser.equals(ada) ? ben : ada;
        List<Integer> layout = card.rows();
        assertThat(card.text())
                .contains("🔥 " + winner.name() + " won board 1.", "Board 2")
                .doesNotContain("First move");
        assertThat(refused(winner, card, "I start")).contains("It is Ben's turn.");

        loser.presses(card, "Rival starts");

        assertThat(card.turn()).contains(winner.name());
        assertThat(card.rows()).isEqualTo(layout);
    }

    @Test
    void theFinalBoardStaysWithItsLastStickAflame() {
        Message card = match("rows=3 boards=1 last=wins");
        play(card, "A3");
        assertThat(card.text()).contains("⭐ Last stick wins", "A 0  🔥✖️✖️");
        assertThat(card.result()).isEqualTo("🏆 Ada wins!");
        assertThat(card.turn()).isEmpty();
    }

    @Test
    void withTwoTapsAButtonLiftsAndASecondPressTakes() {
        Message card = match("taps=two");
        assertThat(refused(ada, card, "Take")).contains("Nothing is lifted");
        play(card, "D3, C2");
        assertThat(card.text()).contains("C 5  📍📍📍⬆️⬆️", "D 7  📍📍📍📍📍📍📍");
        play(card, "Take, A1, Put back");
        assertThat(card.text()).doesNotContain("⬆️");
        play(card, "D4, D4");
        assertThat(card.rows()).containsExactly(1, 3, 3, 3);
    }

    @Test
    void resigningTakesASecondPressHalfASecondLater() {
        Message card = match("");
        assertThat(refused(ben, card, "Resign")).contains("once more");
        world.pass(0.4);
        assertThat(refused(ben, card, "Resign")).contains("Press Resign once more to give up the match.");
        world.pass(0.1);
        ben.presses(card, "Resign");
        assertThat(card.text()).contains("Ben resigned.", "🏆 Ada wins!");
    }

    @Test
    void aForgottenFirstPressOfResignDoesNotCount() {
        Message card = match("");
        ben.presses(card, "Resign");
        world.pass(61);
        assertThat(refused(ben, card, "Resign")).contains("Press Resign once more to give up the match.");
    }

    @Test
    void aRematchNeedsBothAndItsLoserChooses() {
        Message card = match("rows=1 boards=1");
        play(card, "A1");
        Button rematch = card.button("Rematch");
        ben.presses(card, rematch);
        assertThat(card.text()).contains("Ben wants a rematch");
        assertThat(refused(ben, card, rematch)).contains("up to your rival");
        assertThat(refused(cleo, card, rematch)).contains("That match is over.");

        ada.presses(card, rematch);

        assertThat(card.turn()).isEqualTo("▶ Ada chooses who starts this board");
        assertThat(refused(ada, card, rematch)).contains("That match is over.");
        assertThat(refused(ben, card, rematch)).contains("That match is over.");
        assertThat(world.vitals().liveMatches()).isEqualTo(1);
    }

    @Test
    void theLargestBoardsHaveEveryTake() {
        assertThat(match("rows=7-7-7-7-7 taps=two").takes()).hasSize(35);
        Message longRow = match("rows=21 take=three");
        assertThat(longRow.takes()).containsExactly("A1", "A2", "A3");
        assertThat(longRow.text()).contains("A 21  📍📍📍📍📍 📍📍📍📍📍 ", "A2 takes 2 sticks from row A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A 5", "▶ Ben", "🏆 Ben", "x\nB 9  y", "\u202Eabc", " ", "Bartholomew Featherstonehaugh"})
    void noNameCanPassForARowATurnOrAResult(String name) {
        User odd = world.user(world.telegram, name);
        Message card = match(odd, ben, group, "");
        odd.presses(card, "D1");

        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
        assertThat(card.text().lines().filter(line -> line.matches("[▶🏆].*"))).containsExactly("▶ Ben to move");
        assertThat(card.card().text().spans()).contains(new Span.Name(odd.name()));
        assertThat(odd.name()).doesNotContain("\n", "\u202E").hasSizeBetween(1, 20);
    }

    @Test
    void playersWithOneNameAreToldApart() {
        User twin = world.user(world.telegram, "Ada");
        Message card = match(ada, twin, group, "");
        assertThat(card.turn()).isEqualTo("▶ Ada 🔴 to move");
        ada.presses(card, "A1");
        assertThat(card.turn()).isEqualTo("▶ Ada 🔷 to move");
    }

    @Test
    void resignWorksOnACardThatLagsBehindTheRivalsMove() {
        Message card = match("");
        Button resign = card.button("Resign");

        ben.presses(card, resign);
        play(card, "D1");
        world.pass(1);
        ben.presses(card, resign);

        assertThat(card.text()).contains("Ben resigned");
    }
}
