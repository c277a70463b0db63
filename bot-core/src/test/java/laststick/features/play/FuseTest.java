package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;

class FuseTest extends GameTestBase {
    @Test
    void itTakesOneFromTheFirstLongestRowAndNotAMomentEarly() {
        Message card = match("fuse=12 rows=3-6-6");
        assertThat(card.card().text().spans())
                .contains(new Span.Moment(world.clock.instant().plusSeconds(12), "in 12 seconds"));
        world.pass(11.999);
        assertThat(card.rows()).containsExactly(3, 6, 6);
        assertThat(card.history()).as("the timestamp counts down, not edits").hasSize(2);

        world.pass(0.001);

        assertThat(card.rows()).containsExactly(3, 5, 6);
        assertThat(card.text()).contains("The fuse burnt out: Ada took 1 from B.", "▶ Ben");
    }

    @Test
    void itTakesTheLiftedSticksAndALiftDoesNotRelightIt() {
        Message card = match("fuse=12 taps=two");
        world.pass(8);
        play(card, "B2");
        assertThat(card.text()).contains("in 4 seconds");
        world.pass(4);
        assertThat(card.rows()).containsExactly(1, 1, 5, 7);
    }

    @Test
    void postingTheCardAgainDoesNotRelightIt() {
        match("fuse=12");
        world.pass(8);
        Message again = ada.sends(group, "/board");
        world.pass(4);
        assertThat(again.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void eachTurnHasAWholeFuse() {
        Message card = match("fuse=12");
        world.pass(11);
        play(card, "A1");
        world.pass(11.9);
        assertThat(card.turn()).contains("Ben");
    }

    @Test
    void aLoserWhoDoesNotChooseStarts() {
        Message card = match("fuse=12 rows=2 pass=off");
        play(card, "A1, A1");
        world.pass(12);
        assertThat(card.turn()).isEqualTo("▶ Ben to move");
        assertThat(card.text()).contains("Board 2");
    }

    @Test
    void afterTwoBurnOutsItStaysOutAndTheFriendMayClaimTheWin() {
        Message card = match("fuse=12");
        world.pass(12);
        play(card, "A1");
        assertThat(card.has("Claim win")).isFalse();
        world.pass(12);
        play(card, "B1");
        world.pass(100);
        assertThat(card.text()).contains("▶ Ada", "Ada seems to be away").doesNotContain("fuse burns");
        assertThat(refused(ada, card, "Claim win")).contains("That is not available in this match.");

        ben.presses(card, "Claim win");

        assertThat(card.result()).contains("Ben");
    }

    @Test
    void aMoveByHandBringsItBackAndEndsTheClaim() {
        Message card = match("fuse=12");
        world.pass(60);
        assertThat(card.rows()).as("an abandoned match stops playing itself").containsExactly(1, 3, 4, 4);
        play(card, "A1, B1");
        assertThat(card.has("Claim win")).isFalse();
        assertThat(card.text()).contains("fuse burns");
    }

    @Test
    void againstTheBotTheCardSaysWhatTheFuseTookAndOffersNoClaim() {
        Message card = againstBot(ada, "fuse=12");
        world.pass(100);
        assertThat(card.text()).contains("The fuse burnt out: Ada took 1", "Bot took", "D 5 ", "▶ Ada");
        assertThat(card.has("Claim win")).isFalse();
    }

    @Test
    void aRestartRefillsIt() {
        Message card = match("fuse=12");
        world.pass(10);
        world.restartAfter(Duration.ofMinutes(1));
        world.pass(11.9);
        assertThat(card.rows()).containsExactly(1, 3, 5, 7);
        world.pass(0.1);
        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void timeChangesNothingOnceTheMatchIsOver() {
        Message card = match("fuse=12 boards=1");
        playOut(card);
        List<String> shown = card.history();
        String record = ben.sends("/stats").text();

        world.skip(Duration.ofDays(2));

        assertThat(card.history()).isEqualTo(shown);
        assertThat(ben.sends("/stats").text()).isEqualTo(record);
    }

    @Test
    void whereClocksMayStandStillTheCardTellsTheLengthAndWarnsOnceATurn() {
        Message card = match(yan, zoe, server, "fuse=30");
        Message ticking = match("fuse=30");
        assertThat(card.text()).contains("30 seconds a turn");

        world.pass(15);
        yan.presses(card, "D1");
        int edits = card.history().size();
        world.pass(19.9);
        assertThat(card.history()).hasSize(edits);

        world.pass(10);
        assertThat(card.history()).hasSize(edits + 1);
        assertThat(card.text()).contains("under 10 seconds left", "▶ Zoe");
        assertThat(ticking.history()).noneMatch(text -> text.contains("Hurry"));

        world.pass(0.2);
        assertThat(card.text()).contains("The fuse burnt out").doesNotContain("Hurry");
    }
}
