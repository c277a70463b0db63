package laststick.features.rush;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Solver;
import laststick.rules.rush.Rush;
import org.junit.jupiter.api.Test;

class RushTest extends GameTestBase {
    @Test
    void theThirdMissEndsItWithTheScoreTheReasonsAndTheBest() {
        Message card = going(ada);
        IntStream.range(0, 5).forEach(answer -> ada.presses(card, bestTake(card)));
        String missed = new Rows(card.rows()) + " you played " + wrongTake(card) + ", but " + bestTake(card) + " wins";
        IntStream.range(0, 3).forEach(answer -> ada.presses(card, wrongTake(card)));

        assertThat(card.text()).contains("5 solved", "new best: 5", missed, "your rival has no winning move");
        assertThat(card.labels()).containsExactly("Again", "Share", "Dare a friend");

        ada.presses(card, "Again");
        ada.presses(card, bestTake(card));
        world.pass(91);
        assertThat(card.text()).contains("Time is up", "1 solved", "Your best: 5");
        assertThat(ada.sends("/stats").text()).contains("Best rush: 5");
    }

    @Test
    void everyPositionIsWinnableAndABlindPressFaresWorseAsTheyGrow() {
        Random random = new Random(1);
        List<Double> luck = new ArrayList<>();
        for (int solved = 0; solved < 40; solved++) {
            double chances = 0;
            Rows rows = Rows.of();
            for (int draw = 0; draw < 100; draw++) {
                Rows before = rows;
                rows = Rush.draw(solved, before, random);
                int wins = Solver.winningMoves(Position.opening(rows, false), Rush.RULES)
                        .size();
                assertThat(rows).isNotEqualTo(before);
                assertThat(wins).isBetween(1, rows.total() / 4);
                chances += (double) wins / rows.total();
            }
            luck.add(chances / 100);
        }
        assertThat(List.of(luck.get(22), luck.get(2), luck.get(0))).isSorted();
    }

    @Test
    void aDoubleTapAnswersOnce() {
        Message card = ada.sends("/rush");
        Button go = card.button("Go");
        ada.presses(card, go);
        assertThat(refused(ada, card, go)).contains("under way");
        Button right = card.button(bestTake(card));
        ada.presses(card, right);

        assertThat(refused(ada, card, right)).contains("earlier");
        assertThat(card.text()).contains("❤️❤️❤️  1 solved");
    }

    @Test
    void theClockStandsWhileACardIsOnItsWay() {
        Message card = going(ada);
        world.telegram.lagBy(call -> Duration.ofSeconds(4));
        for (int answer = 0; answer < 20; answer++) {
            ada.presses(card, bestTake(card));
            world.pass(4 + 2);
        }
        ada.presses(card, bestTake(card));

        assertThat(card.text()).contains("21 solved", "in 50 seconds");
    }

    @Test
    void aRestartOrASilentOutageCostsNoTime() {
        Message card = going(ada);
        world.pass(30);
        ada.presses(card, bestTake(card));
        world.pass(10);
        world.restartAfter(Duration.ofMinutes(10));
        world.pass(2);
        world.telegram.goSilent();
        world.pass(40);
        world.telegram.heal();
        world.pass(55);
        assertThat(card.takes()).isNotEmpty();
        world.pass(10);
        assertThat(card.text()).contains("Time is up");
    }

    @Test
    void askingAgainBringsTheCardBackButNoTime() {
        Message old = going(ada);
        Button take = old.button(bestTake(old));
        world.pass(80);
        Message card = ada.sends("/rush");

        assertThat(refused(ada, old, take)).contains("under way");
        assertThat(card.takes()).isNotEmpty();
        world.pass(11);
        assertThat(card.text()).contains("0 solved", "Time is up");
    }

    @Test
    void itIsPrivateInAGroup() {
        assertThat(ada.presses(menuPage(ada, group, "More"), "Rush").link()).endsWith("rush");
        Message card = zoe.sends(server, "/rush");
        zoe.presses(card, "Go");

        assertThat(card.isPrivate()).isTrue();
        assertThat(refused(yan, card, bestTake(card))).contains("over");
    }

    @Test
    void aRunIsPurgedAndForgetErasesTheBestToo() {
        for (User user : List.of(ada, ben)) {
            Message card = going(user);
            user.presses(card, bestTake(card));
        }
        ada.presses(ada.sends("/forget"), "Erase everything");
        world.pass(100);
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(ada.person().id().id()));

        world.skip(Duration.ofDays(3));
        world.pass(601);
        assertThat(world.rowsIn("rushes")).isZero();
        assertThat(ben.sends("/rush").text()).contains("Your best: 1");
    }

    @Test
    void topListsTheBestsOfThoseWhoHavePlayedInTheGroup() {
        Message party = ada.sends(group, "/party");
        ben.presses(party, "Join");
        ada.presses(party, "Add bot");
        ada.presses(party, "Start");
        Map.of(ada, 1, ben, 2, cleo, 3).forEach((user, score) -> {
            Message card = going(user);
            IntStream.range(0, score).forEach(answer -> user.presses(card, bestTake(card)));
        });

        assertThat(dirk.sends(group, "/top rush").text())
                .containsSubsequence("Ben · 2 solved", "Ada · 1 solved")
                .doesNotContain("Cleo");
    }

    private static Message going(User user) {
        Message card = user.sends("/rush");
        user.presses(card, "Go");
        return card;
    }

    private static String wrongTake(Message card) {
        Position position = Position.opening(new Rows(card.rows()), false);
        return position.takes(Rush.RULES).stream()
                .filter(take -> Solver.moverWins(position.after(take), Rush.RULES))
                .findFirst()
                .orElseThrow()
                .code();
    }
}
