package laststick.features.rush;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.rush.Rush;
import org.junit.jupiter.api.Test;

class DareTest extends GameTestBase {
    /** Answers each position rightly (+) or wrongly (-), and returns the rows that came up. */
    private static List<List<Integer>> answer(User user, Message card, String answers) {
        List<List<Integer>> seen = new ArrayList<>();
        for (String answer : answers.split("", -1)) {
            if (!answer.isEmpty()) {
                Rows rows = new Rows(card.rows());
                seen.add(card.rows());
                user.presses(
                        card,
                        Position.opening(rows, false).takes(Rush.RULES).stream()
                                .filter(take -> new Rush.Answer(rows, take).isRight() == answer.equals("+"))
                                .findFirst()
                                .orElseThrow()
                                .code());
            }
        }
        return seen;
    }

    private static Message go(User user, String command) {
        Message card = user.sends(command);
        user.presses(card, "Go");
        return card;
    }

    private Message dare(User host, String answers) {
        Message card = go(host, "/rush");
        answer(host, card, answers);
        host.presses(card, "Dare a friend");
        return world.latestIn(host.direct());
    }

    @Test
    void aFriendOnTheOtherPlatformPlaysTheSamePositionsOnceAndBothAreTold() {
        Message own = go(ada, "/rush");
        List<List<Integer>> dealt = answer(ada, own, "++-+-+-");
        ada.presses(own, "Dare a friend");
        String code = world.latestIn(ada.direct()).code();
        ada.presses(own, "Dare a friend");
        assertThat(world.latestIn(ada.direct()).code()).isEqualTo(code);

        world.restartAfter(Duration.ofDays(6));
        Message card = yan.sends(server, "/join " + code);
        assertThat(card.isPrivate()).isTrue();
        assertThat(card.text()).contains("Ada dares you", "to beat is 4");
        Button go = card.button("Go");
        yan.presses(card, go);
        assertThat(answer(yan, card, "--+++++-")).startsWith(dealt.get(0)).containsSequence(dealt);

        String[] result = {"Yan wins the dare", "Ada · 4 solved", "Yan · 5 solved"};
        assertThat(card.text()).contains(result);
        assertThat(world.latestIn(ada.direct()).text()).contains(result);
        assertThat(card.labels()).containsExactly("Again");
        assertThat(refused(yan, card, go)).contains("already had your one run", "You scored 5, and your friend 4");
        assertThat(yan.sends("/stats").text()).doesNotContain("Best rush");
        assertThat(ada.sends("/join " + code).text()).contains("your own code", "Yan · 5 solved");

        yan.presses(card, "Again");
        answer(yan, card, "+---");
        assertThat(card.text()).contains("new best: 1").doesNotContain("dare");
    }

    @Test
    void aLinkAForwardedDareAndACodeInAGroupAllLeadToGoForAWeek() {
        Message dare = dare(ada, "+---");
        String link = dare.text()
                .lines()
                .filter(line -> line.startsWith("https:"))
                .findFirst()
                .orElseThrow();

        assertThat(ben.follows(link).labels()).containsExactly("Go");
        assertThat(cleo.sends(dare.text()).labels()).containsExactly("Go");
        Message way = dirk.sends(group, "/join " + dare.code());
        Message card = dirk.follows(way.buttons().get(0).target());
        assertThat(card.text()).contains("Ada dares you");

        world.restartAfter(Duration.ofDays(7));
        assertThat(refused(dirk, card, "Go")).contains("expired");
    }

    @Test
    void aGroupIsNotToldWhoTookUpADare() {
        String code = dare(ada, "+---").code();
        answer(yan, go(yan, "/join " + code), "---");

        assertThat(ada.sends(group, "/join " + code).text())
                .contains("your own code")
                .doesNotContain("Yan", "solved");
    }

    @Test
    void aRunThatIsLeftIsToldEvenIfTheBotRestartsFirst() {
        go(yan, "/join " + dare(ada, "---").code());
        world.telegram.goDown();
        world.pass(92);
        world.restart();
        world.telegram.heal();
        world.pass(40);

        assertThat(world.messagesIn(ada.direct()))
                .filteredOn(message -> message.text().contains("a draw"))
                .hasSize(1);
    }

    @Test
    void daresAndTakersAreBoundedAndForgettingFreesNoPlace() {
        String code = dare(ada, "---").code();
        for (int taker = 0; taker < Dare.MOST_TAKERS; taker++) {
            go(ben, "/join " + code);
            forget(ben);
            world.pass(10);
        }
        assertThat(cleo.sends("/join " + code).text()).contains("no runs left");
        assertThat(world.rowsIn("dared_runs")).isZero();

        for (int made = 1; made < Dare.MOST_OPEN; made++) {
            world.pass(10);
            dare(ada, "---");
        }
        assertThat(refused(ada, dare(ada, "---"), "Dare a friend")).contains("limit of dares");
        forget(ada);
        assertThat(world.rowsIn("dares")).isZero();
    }

    private void forget(User user) {
        Message ask = user.sends("/forget");
        user.presses(ask, ask.buttons().get(0));
    }

    @Test
    void oldDaresArePurged() {
        Message card = go(ben, "/join " + dare(ada, "---").code());
        answer(ben, card, "---");
        world.restartAfter(Duration.ofDays(10));
        world.idle(Duration.ofHours(2));

        assertThat(List.of("dares", "dared_runs", "views")).allMatch(table -> world.rowsIn(table) == 0);
    }

    @Test
    void aBestIsSharedWithAChannelOnceAndOnlyWhileItIsTheBest() {
        Message card = yan.sends(server, "/rush");
        yan.presses(card, "Go");
        answer(yan, card, "++---");
        Button share = card.button("Share");
        yan.presses(card, share);

        assertThat(world.latestIn(server).isPrivate()).isFalse();
        assertThat(world.latestIn(server).text()).contains("new best", "Yan", "2 solved", "/rush");
        assertThat(refused(yan, card, share)).contains("already");
        yan.presses(card, "Again");
        answer(yan, card, "+---");
        assertThat(card.labels()).containsExactly("Again", "Dare a friend");
        yan.presses(card, "Again");
        answer(yan, card, "+++---");
        assertThat(refused(yan, card, share)).contains("no longer");
    }
}
