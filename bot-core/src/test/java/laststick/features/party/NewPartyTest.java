package laststick.features.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Event;
import org.junit.jupiter.api.Test;

class NewPartyTest extends GameTestBase {
    @Test
    void itKeepsThePlayersWhoMayLeaveAndARunningScore() {
        Message first = played(ada, ben, cleo, dirk);
        User winner = winnerOf(first);
        User leaver = winner == dirk ? cleo : dirk;
        assertThat(first.text()).doesNotContain("so far");

        Message next = again(ben, first);
        assertThat(next.text())
                .contains("Ada", "Ben", "Cleo", "Dirk")
                .containsPattern("so far: \\S+ " + winner.name() + " 1");
        assertThat(refused(cleo, first, "New party")).contains("already");
        leaver.presses(next, "Leave");
        world.restart();
        // Anyone who was kept may start it.
        (leaver == dirk ? cleo : dirk).presses(next, "Start");
        finish(next);

        User second = winnerOf(next);
        assertThat(next.text())
                .contains(second.name() + (second == winner ? " 2" : " 1"))
                .doesNotContain(leaver.name());
        assertThat(second.sends(group, "/top parties").text())
                .contains(second.name() + (second == winner ? " · 2 wins" : " · 1 win"), "your place: 1");
        Message latest = again(ada, first);
        assertThat(latest.text()).as("an old card follows the latest party").doesNotContain(leaver.name());

        ada.sends(group, "/settings top reset");
        assertThat(second.sends(group, "/top parties").text()).doesNotContain(second.name());
        assertThat(world.rowsIn("members WHERE party_wins > 0"))
                .as("a reset of any size changes no member's row")
                .isPositive();

        ada.presses(latest, "Start");
        finish(latest);
        User third = winnerOf(latest);
        assertThat(third.sends(group, "/top parties").text()).contains(third.name() + " · 1 win", "your place: 1");
    }

    @Test
    void nobodyIsKeptWhoCouldNotJoin() {
        User eve = world.user(world.telegram, "Eve");
        User finn = world.user(world.telegram, "Finn");
        Message card = played(ada, ben, cleo, dirk, eve, finn);
        ada.sends(group, "/settings bar", ben);
        cleo.presses(cleo.sends("/forget"), "Erase everything");
        world.deliver(new Event.Left(group, dirk.person().id(), world.nextId()));
        IntStream.range(0, 5).forEach(match -> againstBot(eve, ""));
        ada.sends(group, "/settings hide", finn);

        assertThat(again(ada, card).text())
                .contains("Ada", "🙈", "Waiting for 1 more")
                .doesNotContain("Ben", "Cleo", "Someone", "Dirk", "Eve", "Finn");
    }

    @Test
    void whoeverWalksAwayIsPutOutAndNotKeptAgain() {
        Message next = again(ada, played(ada, ben, cleo, dirk));
        ada.presses(next, "Start");
        while (!next.text().contains("Out: Dirk")) {
            if (actor(next) == dirk) {
                world.pass(31);
            } else {
                actor(next).presses(next, next.takes().get(0));
            }
        }
        finish(next);

        assertThat(again(ada, next).text()).contains("Ben", "Cleo").doesNotContain("Dirk");
    }

    @Test
    void aSignUpThatLapsesFreesEveryoneAndDoesNotSeatThemAgain() {
        Message card = played(ada, ben, cleo);
        Message next = again(ada, card);
        world.idle(Duration.ofMinutes(11));

        assertThat(next.text()).contains("fizzled out");
        assertThat(again(ada, card).text()).doesNotContain("Ben", "Cleo");
    }

    @Test
    void halfAnHourLaterItBeginsAfresh() {
        Message card = played(ada, ben, cleo);
        world.skip(Duration.ofMinutes(31));

        assertThat(again(ada, card).text()).contains("Ada").doesNotContain("Ben", "Cleo", "so far");
    }

    @Test
    void aWinOverBotsAloneIsNotOnTheLeaderboard() {
        Message card;
        do {
            card = ada.sends(group, "/party");
            ada.presses(card, "Add bot");
            ada.presses(card, "Add bot");
            ada.presses(card, "Start");
            while (card.result().isEmpty()) {
                ada.presses(card, bestTake(card));
            }
            world.pass(60);
        } while (!card.result().contains("Ada"));

        assertThat(ada.sends(group, "/top parties").text()).doesNotContain("Ada");
    }

    private Message again(User user, Message card) {
        user.presses(card, "New party");
        return world.latestIn(group);
    }

    private Message played(User... people) {
        Message card = people[0].sends(group, "/party");
        Stream.of(people).skip(1).forEach(user -> user.presses(card, "Join"));
        people[0].presses(card, "Start");
        finish(card, people);
        return card;
    }

    private void finish(Message card, User... people) {
        while (card.result().isEmpty()) {
            List<String> takes = card.takes();
            actor(card, people).presses(card, takes.get(takes.size() - 1));
        }
    }

    private User winnerOf(Message card) {
        return Stream.of(ada, ben, cleo, dirk)
                .filter(user -> card.result().contains(user.name()))
                .findFirst()
                .orElseThrow();
    }
}
