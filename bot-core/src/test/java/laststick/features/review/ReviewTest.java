package laststick.features.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest extends GameTestBase {
    /** Ben slips with C2, and Ada gives the win back with a pass. */
    private static final String TWO_SLIPS = "D2, C2, Pass, B3, D5, C3, A1";

    private Message finished(String options, String moves) {
        Message card = match(options);
        play(card, moves);
        return card;
    }

    private Message review(User reader, Message card) {
        String link = reader.presses(card, "Review").link();
        return link.isEmpty() ? world.latestIn(card.place()) : reader.follows(link);
    }

    @Test
    void opensWhereTheGameTurnedAndSaysWhy() {
        Message review = review(ada, finished("boards=1 pass=off rows=3-4-5", "A1, A1, C5, B4, A1"));

        assertThat(review.toString()).isEqualTo("""
                🔍 Review · Board 1
                Last stick loses
                ⚡ This is where the game turned.

                Before move 1 of 5:
                A 3  📍📍📍
                B 4  📍📍📍📍
                C 5  📍📍📍📍📍

                💡 How to read this: split each row into groups of 4, 2 and 1 sticks. Two groups of one size are partners. \
                Whoever leaves every group with a partner is winning. /learn shows why.
                💡 As the last stick loses, there is one exception: if you leave only 1s, leave an odd number of them.

                ❌ Ada played A1 and threw the win.
                The rows that are left split into 2, 4, 4+1.
                Groups without a partner: 2, 1. So Ben can win with A1.

                ✅ A2 would have kept it.
                A 1 =         1
                B 4 = 4
                C 5 = 4     + 1
                Every 4, 2 and 1 has a partner, so Ben has no winning move.
                [Next ›]
                [Retry] [All moves]""");
    }

    @Test
    void everyMoveHasItsVerdict() {
        Message review = review(ada, finished("boards=1", TWO_SLIPS));
        assertThat(review.text()).contains("move 3 of 7", "Ben holds the only pass token");

        ada.presses(review, "All moves");
        assertThat(review.text()).endsWith("""
                ➖ 1. 🔴 D2, in a lost position
                ❌ 2. 🔷 C2 threw it; B2 wins
                ❌ 3. 🔴 Pass threw it; D4 wins
                ✅ 4. 🔷 B3 kept the win
                ➖ 5. 🔴 D5, in a lost position
                ✅ 6. 🔷 C3 kept the win
                ➖ 7. 🔴 A1, in a lost position""");

        ada.presses(review, "❌ 2");
        assertThat(review.text()).contains("Ben played C2 and threw the win").doesNotContain("turned");
        ada.presses(review, "Back");
        assertThat(review.text()).contains("already lost", "Ada has no winning move");
        assertThat(review.labels()).containsExactly("Next ›", "All moves");
    }

    @Test
    void eachPlayerStartsAtTheBoardThatTheyThrewAway() {
        Message card = finished("rows=3 pass=off", "A3, Rival starts, A3, I start, A2, A1");

        assertThat(review(ada, card).text()).contains("Board 1", "Ada played A3", "takes the last stick, which loses");
        assertThat(review(cleo, card).text()).contains("Board 2");
        Message bens = review(ben, card);
        assertThat(bens.text()).contains("Board 2", "Ben played A3");
        ben.presses(bens, "Board 3");
        assertThat(bens.text()).contains("Nobody made a mistake");
    }

    @Test
    void aMoveByTheFuseIsNobodysMistake() {
        Message card = match("rows=3 pass=off boards=1 fuse=12");
        world.pass(13);
        play(card, "A1, A1");

        Message review = review(ada, card);
        assertThat(review.text())
                .contains(
                        "where the game turned", "Time ran out for Ada, and the fuse took A1", "A2 would have kept it")
                .doesNotContain("Ada played", "threw", "❌");
        assertThat(review.has("Retry")).isFalse();

        ada.presses(review, "All moves");
        assertThat(review.text()).contains("🧨 1. 🔴 A1, by the fuse; the win was gone");
        assertThat(review.toString()).doesNotContain("❌");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A2", "A3"})
    void liftedSticksThatTheFuseTookEarnNeitherPraiseNorBlame(String lifted) {
        Message card = match("rows=3 pass=off boards=1 fuse=12 taps=two");
        ada.presses(card, lifted);
        world.pass(26);

        assertThat(review(ada, card).text()).contains("the fuse took " + lifted).doesNotContain("Ada played");
    }

    @Test
    void opensAtTheReadersOwnSlipRatherThanALaterOneByTheFuse() {
        Message card = match("rows=3 pass=off fuse=12");
        play(card, "A3, I start");
        world.pass(13);
        play(card, "A1, A1");

        assertThat(review(ada, card).text()).contains("Board 1", "Ada played A3 and threw the win");
    }

    @Test
    void aStartThatTheFuseChoseIsNoMistake() {
        Message card = match("rows=1 pass=off fuse=12");
        play(card, "A1");
        world.pass(13);
        play(card, "A1");

        assertThat(review(ada, card).text()).contains("Board 2", "Nobody made a mistake");
    }

    @Test
    void isOfferedOnlyAfterTheEndAndForFinishedBoards() {
        Message early = finished("", "A1");
        resign(ada, early);
        assertThat(early.has("Review")).isFalse();

        Message later = finished("rows=3 pass=off", "A3, I start, A1");
        assertThat(later.has("Review")).isFalse();
        resign(ada, later);
        assertThat(review(ada, later).labels()).containsExactly("Retry", "All moves");
    }

    @Test
    void aTelegramGroupSeesNothingOfIt() {
        Message card = finished("boards=1", TWO_SLIPS);
        List<String> shown = card.history();
        for (int i = 0; i < 20; i++) {
            assertThat(ada.presses(card, "Review").link()).contains("start=review_");
        }

        assertThat(world.messagesIn(group)).containsExactly(card);
        assertThat(card.history()).isEqualTo(shown);
    }

    @Test
    void onDiscordItIsAPrivateCardPagedInPlace() {
        Message card = match(yan, zoe, server, "boards=1");
        play(card, TWO_SLIPS);
        List<String> shown = card.history();

        Message review = review(yan, card);
        yan.presses(review, "Back");
        for (int i = 0; i < 20; i++) {
            yan.presses(review, "Retry");
        }

        assertThat(review.text()).contains("move 2 of 7");
        assertThat(world.messagesIn(server)).extracting(Message::isPrivate).containsExactly(false, true, true);
        assertThat(card.history()).isEqualTo(shown);
    }

    @Test
    void retryPlaysThePositionWithItsTokensAndCountsForNothing() {
        // Ben alone holds a token, and wastes it on a position that he was winning anyway.
        Message review = review(ben, finished("boards=1 last=wins rows=5-7", "Pass, Pass, B2, A5, B5"));
        String stats = ben.sends("/stats").text();
        ben.presses(review, "Retry");
        Message retry = world.latestIn(ben.direct());
        assertThat(retry.text()).contains("Retry", "Last stick wins", "Ben 🎟 0 – 0 Bot (Perfect)");
        assertThat(retry.rows()).containsExactly(5, 7);
        assertThat(retry.labels()).endsWith("Pass", "Resign", "?");

        ben.presses(retry, "Pass");
        resign(ben, retry);
        Button again = retry.button("Try again");
        ben.presses(retry, again);
        assertThat(refused(ben, retry, again)).contains("That button is from an earlier turn.");
        assertThat(retry.rows()).containsExactly(5, 7);
        assertThat(retry.has("Pass")).isTrue();
        while (retry.result().isEmpty()) {
            Position position = new Position(new Rows(retry.rows()), true, false);
            ben.presses(
                    retry,
                    Solver.bestMoves(position, new Rules(true, false)).stream()
                            .filter(move -> !Solver.moverWins(
                                    Position.opening(position.after(move).rows(), false), new Rules(true, false)))
                            .findFirst()
                            .orElseThrow()
                            .code());
        }

        assertThat(retry.result()).contains("Ben wins");
        assertThat(retry.labels()).containsExactly("Review");
        assertThat(ben.sends("/stats").text()).isEqualTo(stats);
    }

    @Test
    void theLongestMatchFitsOnEveryPage() {
        Message card = match("boards=5 rows=21-21-21-21-21 take=three pass=off");
        while (card.result().isEmpty()) {
            actor(card)
                    .presses(
                            card,
                            card.has("I start") ? "Rival starts" : card.takes().get(0));
        }
        Message review = review(ada, card);
        assertThat(review.text()).contains("Board 5", "of 105", "whole fours do not count");

        // The network holds every card to the platforms' limits.
        for (Button turn : List.of(review.button("Back"), review.button("All moves"))) {
            ada.presses(review, turn);
            while (review.has("Back")) {
                ada.presses(review, "Back");
                assertThat(review.text().lines().count()).isLessThanOrEqualTo(25);
            }
        }
        assertThat(review.text()).contains(" 1. ", " 16. ").doesNotContain(" 17. ");
    }

    @Test
    void aForgottenPlayerHasNoNameInIt() {
        Message card = finished("boards=1", TWO_SLIPS);
        ben.presses(ben.sends("/forget"), "Erase everything");

        assertThat(review(ada, card).text()).contains("Someone").doesNotContain("Ben");
    }

    @Test
    void aPurgedMatchIsSaidToBeGone() {
        Message card = finished("boards=1", TWO_SLIPS);
        Message review = review(ada, card);
        world.restartAfter(Duration.ofDays(31));
        world.pass(3600);

        assertThat(refused(ada, card, "Review")).contains("no longer have");
        assertThat(refused(ada, review, "Retry")).contains("no longer have");
        assertThat(ada.sends("/start review_").text()).contains("no longer have");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "move",
                "move.1.0.next",
                "move.0.7.next",
                "list.0.999.x",
                "retry.0.0.retry",
                "jump.0.0.x",
                "move.-1.0.x"
            })
    void mangledDataChangesNothing(String action) {
        Message review = review(ada, finished("boards=1", TWO_SLIPS));
        String data = review.button("Next").target().replaceFirst("[^:]*$", action);

        assertThat(refused(ada, review, new Button("?", data, Button.Style.PLAIN)))
                .contains("no longer works");
        assertThat(world.messagesIn(ada.direct())).containsExactly(review);
    }

    @Test
    void aPageSentFromTheMatchCardDoesNotReplaceIt() {
        Message card = againstBot(ada, "rows=3 pass=off");
        ada.presses(card, "A3");

        assertThat(refused(ada, card, review(ada, card).button("All moves"))).contains("That button no longer works.");
    }
}
