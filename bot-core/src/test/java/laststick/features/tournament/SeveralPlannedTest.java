package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Event;
import laststick.platform.Place;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SeveralPlannedTest {
    private final World world = new World();
    private final TournamentFixture cup = new TournamentFixture(world, world.telegram, "", "Alpha Cup").with(3);

    @AfterEach
    void checkConduct() {
        world.close();
    }

    @Test
    void thoseThatFallDueWaitHoweverLongAndStartInTheirOrder() {
        Message gamma = plan("Gamma Cup in 4 min");
        Message beta = plan("Beta Cup in 3 min");
        cup.start();
        world.idle(Duration.ofMinutes(5));

        assertThat(beta.text()).contains("Planned for", "waiting for another to end");
        assertThat(beta.labels()).containsExactly("Join", "Leave", "Cancel", "Notify me");
        assertThat(world.latestIn(cup.players.get(0).direct()).text()).contains("Gamma Cup", "waiting for another");

        world.restartAfter(Duration.ofHours(3));
        world.idle(Duration.ofMinutes(22));
        assertThat(cup.card.text()).contains("wins the tournament");
        assertThat(beta.text()).contains("Semi-finals");
        assertThat(gamma.text()).contains("waiting for another");

        Message tool = cup.adminTool("End tournament");
        cup.admin.presses(tool, "1");
        assertThat(tool.text()).contains("Beta Cup", "Being played", "End this tournament");
        cup.admin.presses(tool, "End tournament");
        world.pass(1);
        assertThat(gamma.text()).contains("Semi-finals");
    }

    @Test
    void ofTwoThatFellDueInAnOutageTheEarlierStarts() {
        Message later = plan("Gamma Cup in 20 min");
        Message earlier = plan("Beta Cup in 10 min");

        world.restartAfter(Duration.ofMinutes(30));
        world.pass(5);

        assertThat(earlier.text()).contains("Semi-finals");
        assertThat(later.text()).contains("waiting for another");
    }

    @Test
    void aWeeklyOneThatHasWaitedKeepsItsHour() {
        Message weekly = plan("Beta Cup in 5 min weekly");
        String hour = weekly.text().replaceAll("(?s).*(\\d\\d:\\d\\d).*", "$1");
        cup.start();

        world.idle(Duration.ofMinutes(45));

        assertThat(cup.announcements()).hasSize(2);
        assertThat(world.latestIn(cup.group).text()).contains("Beta Cup", "8 March, " + hour, "Every week");
    }

    @Test
    void startWhileAnotherRunsPutsItInLineAndOneThatIsDesertedMakesWay() {
        Message gamma = plan("Gamma Cup in 2h");
        cup.start();
        Message beta = plan("now");

        assertThat(cup.admin.presses(beta, "Start").notice()).contains("one tournament at a time", "starts by itself");
        world.pass(1);
        cup.admin.presses(gamma, "Start");
        cup.players.get(0).presses(beta, "Leave");
        world.idle(Duration.ofMinutes(21));

        assertThat(beta.text()).contains("fewer than 3");
        assertThat(gamma.text()).contains("Semi-finals");
    }

    @Test
    void fiveCanBePlannedBesideOneByHandAndAnyoneSeesThem() {
        for (int day = 5; day > 0; day--) {
            say("in " + day + " days" + (day == 1 ? " weekly \"Beta Cup\"" : ""));
        }
        assertThat(say("in 6 days").text()).contains("up to 5 tournaments");
        assertThat(say("now").text()).contains("open already");

        User member = cup.players.get(0);
        Message list = member.sends(cup.group, "/tournament");
        assertThat(list.text())
                .containsSubsequence("1 · Alpha Cup", "Sign-up is open", "2 · Beta Cup 🔁", "6 · Tournament");
        member.presses(list, "2");
        assertThat(world.latestIn(cup.group).text()).contains("Beta Cup", "Nobody has joined");
    }

    @Test
    void typedWordsAskWhichOneIsMeant() {
        Message beta = plan("Beta Cup in 2h weekly");
        assertThat(cup.players.get(0).sends(cup.group, "/tournament cancel").text())
                .contains("Only an admin");
        assertThat(say("weekly=off").text()).as("only one repeats").contains("will not repeat");
        assertThat(say("weekly=off").text()).contains("None of");

        Message whichToCancel = say("cancel");
        Message whichToStart = say("start");
        assertThat(cup.players.get(0).presses(whichToStart, "1").notice()).contains("Only an admin");
        cup.admin.presses(whichToStart, "1");
        assertThat(cup.card.text()).contains("Semi-finals");

        assertThat(cup.admin.presses(whichToCancel, "1").notice()).contains("has begun");
        cup.admin.presses(whichToCancel, "2");
        assertThat(beta.text()).contains("called off");
        assertThat(cup.liveCards()).isNotEmpty();
    }

    @Test
    void anAnonymousAdminChoosesByTyping() {
        Message beta = plan("Beta Cup in 2h");
        User hidden = cup.admin.asAnonymous();

        List<String> lines =
                hidden.sends(cup.group, "/tournament cancel").text().lines().toList();
        hidden.sends(cup.group, lines.get(lines.size() - 1));

        assertThat(beta.text()).contains("called off");
        assertThat(cup.card.has("Join")).isTrue();
    }

    @Test
    void leavingAndForgettingReachEverySignUp() {
        Message beta = plan("Beta Cup in 2h");

        world.deliver(new Event.Left(cup.group, cup.players.get(0).person().id(), world.nextId()));
        cup.forget(cup.players.get(1));

        assertThat(List.of(cup.card, beta))
                .allSatisfy(card -> assertThat(card.text()).contains("1 player: Player03"));
    }

    @Test
    void allFollowTheGroupToANewIdAndNoneStartsOnceTheBotIsRemoved() {
        Message beta = plan("Beta Cup in 2h");
        cup.start().admin.presses(beta, "Start");
        Place moved = world.group(world.telegram);

        world.deliver(new Event.Moved(cup.group, moved));
        assertThat(world.messagesIn(moved)).hasSize(2);
        world.deliver(new Event.Removed(moved));
        world.pass(5);

        assertThat(world.rowsIn("matches")).isEqualTo(1);
        assertThat(cup.liveCards()).isEmpty();
    }

    private Message say(String typed) {
        return cup.admin.sends(cup.group, "/tournament " + typed);
    }

    /** Opens another, which the same three join. */
    private Message plan(String typed) {
        Message card = say(typed);
        cup.players.forEach(
                player -> player.follows(player.presses(card, "Join").link()));
        return card;
    }
}
