package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import org.junit.jupiter.api.Test;

class RatingTest extends GameTestBase {
    @Test
    void resigningOrTimingOutBeforeAnyMoveIsARatedLoss() {
        assertThat(beats(ada, ben).text()).contains("📈 Ada 1016 (+16) · Ben 984 (−16)");

        Message abandoned = match(cleo, dirk, group, "starts=coin");
        String absent = actor(abandoned).name();
        world.skip(Duration.ofDays(1));
        assertThat(abandoned.text()).contains(absent + " 984 (−16)");
    }

    @Test
    void aMatchThatEndsBeforeReadyIsNotRatedAndSaysSo() {
        Message challenge = ada.sends(group, "/duel", ben);
        world.pass(40);
        ben.presses(challenge, "Accept");
        Message card = world.latestIn(group);
        resign(ada, card);
        assertThat(card.text()).contains("ended before the first turn").doesNotContain("📈");
    }

    @Test
    void anUnratedMatchSaysWhy() {
        assertThat(match("starts=me").text()).contains("Not rated: no coin flip");
        assertThat(match("starts=coin rows=1-2-3").text()).contains("Not rated: fewer than 12");
        assertThat(zoe.sends("/join " + cleo.sends("/invite").code()).text()).doesNotContainIgnoringCase("rated");
        Message card = beats(cleo, dirk);
        cleo.presses(card, "Rematch");
        dirk.presses(card, "Rematch");
        assertThat(card.text()).contains("Not rated: no coin flip");
        IntStream.range(0, 4).forEach(unused -> beats(cleo, dirk));
        assertThat(beats(cleo, dirk).text()).contains("Not rated: these two have had five");
    }

    @Test
    void theSameRivalIsWorthLessAndLessUntilTheyWinItBack() {
        assertThat(Stream.generate(() -> beats(ada, ben).text()).limit(4).toList())
                .satisfiesExactly(
                        first -> assertThat(first).contains("(+16)").doesNotContain("earns less"),
                        second -> assertThat(second).contains("(+2)", "earns less"),
                        third -> assertThat(third).contains("(+1)"),
                        fourth -> assertThat(fourth).contains("Ada 1019 (±0)"));
        assertThat(beats(ben, ada).text()).contains("Ben 999 (+18)");
    }

    @Test
    void threeTameAccountsLiftNobodyAboveFourHonestWinsHoweverTheyAreUsed() {
        IntStream.range(0, 4).forEach(number -> beats(ada, world.user(world.telegram, "Member " + number)));
        List<User> ring = List.of(ben, cleo, dirk, world.user(world.telegram, "Eve"));
        Random random = new Random(3);
        for (int day = 0; day < 12; day++) {
            for (int match = 0; match < 8; match++) {
                List<User> pair = new ArrayList<>(ring);
                Collections.shuffle(pair, random);
                beats(pair.get(1) != ben && random.nextBoolean() ? ben : pair.get(0), pair.get(1));
            }
            assertThat(ada.sends(group, "/top").text())
                    .contains("🥇 Ada · 1060")
                    .containsOnlyOnce("🥇");
            world.skip(Duration.ofDays(10));
        }
    }

    @Test
    void aTameAccountCannotBeMadeFreshByForgetting() {
        beats(cleo, dirk);
        beats(ada, ben);
        ben.presses(ben.sends("/forget"), "Erase everything");
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(ben.person().id().id()));

        assertThat(beats(ada, ben).text()).contains("Ada 1018 (+2)");
        assertThat(beats(ada, dirk).text()).as("a member from before").contains("(+14)");
        forget(ada);
        assertThat(beats(ada, ben).text()).as("nor can the winner").contains("(+1)");
    }

    @Test
    void forgottenRivalsTakeNothingFromAnHonestWin() {
        beats(ada, ben);
        beats(ada, dirk);
        forget(ben);
        // As an earlier version forgot people.
        world.inStore(tx -> tx.update(
                "UPDATE rated_results SET loser = NULL WHERE loser = ?",
                dirk.person().id().id()));

        assertThat(beats(ada, cleo).text()).contains("(+15)").doesNotContain("same rival");
    }

    @Test
    void whatRecognisesAForgottenPlayerIsGoneAfterThirtyDays() {
        beats(ada, ben);
        forget(ben);
        world.clock.jump(Duration.ofDays(29));
        assertThat(world.everythingStored()).anyMatch(value -> value.contains("rated_results: #"));
        world.clock.jump(Duration.ofDays(2));

        assertThat(world.everythingStored()).noneMatch(value -> value.contains("rated_results: #"));
        assertThat(world.rowsIn("traces")).isZero();
        assertThat(beats(ada, ben).text()).contains("(+15)");
    }

    @Test
    void resultsAreKeptForAYear() {
        beats(ada, ben);
        world.skip(Duration.ofDays(364));
        assertThat(world.rowsIn("rated_results")).isOne();
        world.skip(Duration.ofDays(2));
        assertThat(world.rowsIn("rated_results")).isZero();
    }

    private void forget(User user) {
        user.presses(user.sends("/forget"), "Erase everything");
    }

    private Message beats(User winner, User loser) {
        Message card = match(winner, loser, group, "starts=coin");
        resign(loser, card);
        return card;
    }
}
