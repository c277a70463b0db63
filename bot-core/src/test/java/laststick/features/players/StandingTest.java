package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import org.junit.jupiter.api.Test;

class StandingTest extends GameTestBase {
    @Test
    void aMatchAgainstTheBotEarnsFiveCoinsAndTenMoreIfWonUnaided() {
        playOut(againstBot(ada, "starts=me"));
        Message won = againstBot(ada, "starts=rival");
        playOut(won);
        Message undone = againstBot(ada, "starts=rival");
        play(undone, "A1, Undo");
        playOut(undone);

        assertThat(won.text()).contains("🪙 +15 coins");
        assertThat(ada.sends("/stats").text()).contains("Perfect: 2 won, 1 lost", "Win streak 2, best 2", "85 coins");
    }

    @Test
    void matchesEarnAtMostAHundredCoinsADay() {
        for (int i = 0; i < 8; i++) {
            playOut(againstBot(ada, "starts=rival"));
        }
        assertThat(ada.sends("/stats").text()).contains("160 coins");
        world.skip(Duration.ofDays(1));
        playOut(againstBot(ada, "starts=rival"));
        assertThat(ada.sends("/stats").text()).contains("175 coins");
    }

    @Test
    void aSmallBoardOrAMatchInWhichOneSideNeverMovedEarnsNoRecordOrCoins() {
        playOut(againstBot(ada, "rows=3-4-4"));
        Message card = match("starts=coin");
        play(card, "D1");
        resign(ben, card);

        assertThat(ada.sends(group, "/stats").text()).contains("Nothing yet", "60 coins");
    }

    @Test
    void resigningToTheBotIsALossAndEarnsNothing() {
        playOut(againstBot(ada, "starts=rival"));
        Message card = againstBot(ada, "");
        play(card, "D1");
        resign(ada, card);
        assertThat(ada.sends("/stats").text()).contains("1 won, 1 lost", "Win streak 0, best 1", "75 coins");
    }

    @Test
    void theLastTakeArrivingTwiceAtOnceIsPaidOnce() {
        Message card = againstBot(ada, "rows=7-5 last=wins pass=off");
        play(card, "A2");
        while (card.rows().stream().allMatch(count -> count > 0)) {
            play(card, card.rows().get(0) > card.rows().get(1) ? "A1" : "B1");
        }
        String last = card.buttons().get(0).target();

        world.deliver(ada.press(card, last), ada.press(card, last));

        assertThat(ada.sends("/stats").text()).contains("1 won, 0 lost", "75 coins");
    }

    @Test
    void aCoinFlipMatchInAGroupIsRatedThereAlone() {
        assertThat(match("starts=me").text()).doesNotContain("Rated");
        Message card = adaBeatsBen();

        assertThat(card.text()).contains("Rated", "📈 Ada 1016 (+16) · Ben 984 (−16)");
        assertThat(adaBeatsBen().text()).contains("Ada 1018 (+2)");
        assertThat(cleo.sends(group, "/top").text()).endsWith("🥇 Ada · 1018 (2–0)\n🥈 Ben · 982 (0–2)");
        assertThat(ben.sends(group, "/stats").text()).contains("Friends: 0 won, 2 lost", "Rating here 982, rank 2");
        assertThat(ada.sends(world.group(world.telegram), "/top").text()).contains("Nobody");
    }

    @Test
    void aPairIsRatedFiveTimesADay() {
        Message openedEarly = match("starts=coin");
        for (int i = 0; i < 5; i++) {
            assertThat(adaBeatsBen().text()).contains("📈");
        }
        assertThat(adaBeatsBen().text()).doesNotContain("Rated", "📈");
        playOut(openedEarly);
        assertThat(openedEarly.text()).doesNotContain("📈");
        ben.presses(ben.sends("/forget"), "Erase everything");
        assertThat(adaBeatsBen().text()).as("coming back as someone new").doesNotContain("📈");

        world.skip(Duration.ofDays(1));
        assertThat(adaBeatsBen().text()).contains("📈");
    }

    @Test
    void aNameFromOneGroupNeverShowsInAnother() {
        adaBeatsBen();
        Message challenge = ada.sends(group, "/challenge");

        ada.called("Nickname").sends(world.group(world.telegram), "/play easy");
        ada.called("Ada").presses(challenge, "Rules");
        ada.called("Nickname").sends(world.group(world.telegram), "/stats");

        assertThat(List.of(ben.sends(group, "/top"), challenge))
                .allMatch(card -> card.text().contains("Ada"));
    }

    @Test
    void anAdminResetsTheLeaderboardAfterAQuestion() {
        adaBeatsBen();
        Message card = ada.sends(group, "/settings");
        ada.presses(card, "Admin");
        ada.presses(card, "Reset leaderboard");
        assertThat(refused(ben, card, "Reset leaderboard")).contains("Only this group's admins can change that.");
        assertThat(ben.sends(group, "/top").text()).contains("Ada");
        ada.presses(card, "Reset leaderboard");
        assertThat(ben.sends(group, "/top").text()).contains("Nobody");
    }

    private Message adaBeatsBen() {
        Message card = match("starts=coin");
        play(card, "D1, D1");
        resign(ben, card);
        return card;
    }
}
