package laststick.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Friend;
import org.junit.jupiter.api.Test;

/** What a bar undoes, and what lifting it puts back. */
class RefundTest extends GameTestBase {
    @Test
    void barAndUnbarCancelOutHoweverOftenTheyAlternate() {
        beats(ben, cleo);
        beats(cleo, ben);
        beats(ben, dirk);
        resign(cleo, match(ben, cleo, group, "starts=coin"));
        List<String> before = standings();

        for (int time = 0; time < 3; time++) {
            bar(ben);
            assertThat(stats(cleo)).contains("1 won, 0 lost", "Rating here 1017");
            assertThat(stats(dirk)).contains("Nothing yet", "Rating here 1000");
            assertThat(top("month")).contains("Cleo · +17 (1–0)").doesNotContain("Dirk", "Ben");
            assertThat(ben.sends(group, "/stats", cleo).text()).contains("You 0 – 1 Cleo");
            unbar(ben);
            assertThat(standings()).isEqualTo(before);
        }
    }

    @Test
    void twoBarredMembersWhoPlayedEachOtherComeBackInEitherOrder() {
        beats(ben, cleo);
        beats(cleo, ben);
        List<String> before = standings();

        bar(ben);
        bar(cleo);
        assertThat(List.of(stats(ben), stats(cleo))).allMatch(text -> text.contains("Rating here 1000"));
        unbar(ben);
        assertThat(top("")).contains("Ben · 1016 (1–0)");
        unbar(cleo);

        assertThat(standings()).isEqualTo(before);
    }

    @Test
    void afterAResetOnlyThePersonalRecordsComeBack() {
        beats(ben, cleo);
        bar(ben);
        ada.sends(group, "/settings top reset");
        beats(cleo, dirk);

        unbar(ben);

        assertThat(top("")).contains("Cleo · 1016 (1–0)").doesNotContain("Ben");
        assertThat(top("month")).contains("Cleo · +16 (1–0)").doesNotContain("Ben");
        assertThat(stats(cleo)).contains("1 won, 1 lost");
        assertThat(cleo.sends(group, "/stats", ben).text()).contains("no score");
    }

    @Test
    void aVictimWhoStartedAfreshNeitherGainsNorLoses() {
        beats(ben, cleo);
        bar(ben);
        forget(cleo);
        beats(cleo, dirk);

        unbar(ben);
        assertThat(top("")).contains("Ben · 1016 (1–0)", "Cleo · 1016 (1–0)");
        assertThat(bar(ben).text()).doesNotContain("given back");
        assertThat(stats(cleo)).contains("1 won, 0 lost", "Rating here 1016");
    }

    @Test
    void forgettingBeforeTheBarKeepsNobodysPointsLost() {
        beats(ben, cleo);
        forget(ben);
        world.restart();

        for (Friend named : List.of(new Friend.ByUsername(ben.person().username()), new Friend.Known(ben.person()))) {
            assertThat(ada.sends(group, "/settings bar", named).text()).contains("given back to their rivals: 16");
            assertThat(stats(cleo)).contains("Nothing yet", "Rating here 1000");
            assertThat(ben.sends(group, "/challenge").text()).contains("barred");
            ada.sends(group, "/settings unbar", named);
            assertThat(stats(cleo)).contains("0 won, 1 lost", "Rating here 984");
        }
    }

    @Test
    void aBarIsLiftedInFullOnItsLastDayAlsoAfterTheMemberWasForgotten() {
        beats(ben, cleo);
        world.clock.jump(Duration.ofDays(20));
        bar(ben);
        forget(ben);
        world.clock.jump(Duration.ofDays(364));

        unbar(ben);

        assertThat(top("")).contains("Cleo · 984 (0–1)");
    }

    @Test
    void aLongCareerIsUndoneForgottenAndResetInBatchesThatSurviveARestart() {
        beats(ben, cleo);
        world.inStore(tx -> tx.update("""
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 700)
                INSERT INTO rated_results (match_id, group_id, platform, winner, loser, points, rated_at)
                SELECT 'copy' || i, group_id, platform, winner, loser, 1, rated_at FROM n, rated_results
                """));

        assertThat(bar(ben).text()).contains("716");
        assertThat(stats(cleo)).doesNotContain("1700");
        unbar(ben);
        bar(ben);
        world.restart();
        world.pass(4);
        assertThat(stats(cleo)).contains("Rating here 1700");
        unbar(ben);
        world.pass(4);
        assertThat(stats(cleo)).contains("Rating here 984");

        forget(ben);
        world.restart();
        world.pass(4);
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(ben.person().id().id()));

        ada.sends(group, "/settings top reset");
        assertThat(top("")).contains("Nobody");
        beats(cleo, dirk);
        world.pass(4);
        assertThat(world.rowsIn("rated_results")).isOne();
        assertThat(top("")).contains("Cleo · 1016 (1–0)");
    }

    private void beats(User winner, User loser) {
        Message card = match(winner, loser, group, "starts=coin");
        play(card, "D1, D1");
        resign(loser, card);
    }

    private Message bar(User member) {
        return ada.sends(group, "/settings bar", member);
    }

    private void unbar(User member) {
        ada.sends(group, "/settings unbar", member);
    }

    private void forget(User user) {
        user.presses(user.sends("/forget"), "Erase everything");
    }

    private String stats(User user) {
        return user.sends(group, "/stats").text();
    }

    private String top(String page) {
        return ada.sends(group, "/top " + page).text();
    }

    private List<String> standings() {
        return Stream.concat(
                        Stream.of(
                                top(""),
                                top("month"),
                                cleo.sends(group, "/stats", ben).text()),
                        Stream.of(ben, cleo, dirk).map(this::stats))
                .toList();
    }
}
