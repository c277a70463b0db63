package laststick.features.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Place;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A newcomer's first month, by buttons alone. With {@code -Dmonth.print} it prints each card as they meet it. */
class FirstMonthTest extends GameTestBase {
    private final List<String> read = new ArrayList<>();
    private User me;
    private Climber climber;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void thereIsAlwaysSomethingToComeBackFor(boolean onTelegram) {
        world.serveTable();
        me = onTelegram ? ben : zoe;
        climber = new Climber(world, me);

        Message menu = reads(me.sends("/help"));
        assertThat(menu.buttons()).hasSize(6);
        assertThat(winsAgainstTheBot().text()).contains("Easy");
        assertThat(winsAgainstTheBot().text()).contains("Medium");
        Message puzzle = presses(me.sends("/help"), "Daily puzzle");
        solves(puzzle);
        assertThat(presses(puzzle, "Remind me").text()).contains("one direct message");

        for (int day = 2; day <= 26; day++) {
            Message reminder = nextDay();
            assertThat(reminder.labels()).contains("Solve it", "Stop");
            puzzle = presses(reminder, "Solve it");
            solves(puzzle);
            assertThat(puzzle.has("Remind me")).isFalse();
            climbsARung();
            if (day == 7) {
                daresAFriend(onTelegram ? yan : ada);
            } else if (day == 14) {
                spendsAnEvening(onTelegram ? group : server, onTelegram ? ada : yan);
            }
        }
        assertThat(reads(me.sends("/stats")).text())
                .containsPattern("Puzzle streak.* 26\\b")
                .contains("Ladder");

        for (int day = 27; day <= 29; day++) {
            assertThat(nextDay().labels()).contains("Solve it");
        }
        Message last = world.latestIn(me.direct());
        assertThat(last.text()).contains("last reminder");
        assertThat(nextDay()).isSameAs(last);

        if (System.getProperty("month.print") != null && onTelegram) {
            read.stream().distinct().forEach(card -> System.out.println("--- " + card));
        }
    }

    private Message winsAgainstTheBot() {
        Message card = presses(me.sends("/help"), "Play the bot");
        while (card.result().isEmpty()) {
            climber.playsOut(card);
            if (!reads(card).result().contains(me.name())) {
                presses(card, "Rematch");
            }
        }
        return card;
    }

    private void solves(Message puzzle) {
        climber.playsOut(puzzle);
        assertThat(reads(puzzle).result()).contains(me.name());
    }

    private void climbsARung() {
        Message card = presses(presses(me.sends("/help"), "Learn"), "Next");
        if (card.has("Rush")) {
            card = presses(card, "Rush");
            climber.rushes(card, 12);
        } else if (card.has("Resign")) {
            climber.playsOut(card);
        } else if (!card.takes().isEmpty()) {
            climber.playsBest(card);
        }
        reads(card);
    }

    private void daresAFriend(User friend) {
        Message run = presses(presses(me.sends("/help"), "More"), "Rush");
        climber.rushes(run, 6);
        Message dared = reads(
                friend.sends("/join " + presses(reads(run), "Dare a friend").code()));
        new Climber(world, friend).rushes(dared, 5);
        assertThat(reads(world.latestIn(me.direct())).text()).contains(me.name() + " wins the dare");
    }

    private void spendsAnEvening(Place chat, User friend) {
        reads(menuPage(me, chat, "Play a friend"));
        Message card = reads(me.sends(chat, "/challenge pass=off"));
        friend.presses(card, "Accept");
        playOut(reads(card), me, friend);
        assertThat(reads(card).text()).contains("coin");
        assertThat(reads(me.sends(chat, "/top ladder")).text()).contains(me.name());
        reads(me.sends("/settings"));
    }

    private Message nextDay() {
        world.restartAfter(Duration.ofDays(1));
        world.pass(60);
        return reads(world.latestIn(me.direct()));
    }

    /** Returns the card that the press has posted, or else the one that it has changed. */
    private Message presses(Message card, String label) {
        Message before = world.latestIn(me.direct());
        me.presses(card, label);
        Message latest = world.latestIn(me.direct());
        return reads(latest.equals(before) ? card : latest);
    }

    private Message reads(Message card) {
        read.add(card.toString());
        return card;
    }
}
