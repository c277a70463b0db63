package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Event;
import org.junit.jupiter.api.Test;

class NotifyMeTest extends GameTestBase {
    @Test
    void whoeverAsksGetsOneDirectMessageHoweverOftenOneIsOpened() {
        Message none = ben.sends(group, "/tournament");
        ask(ben, none);
        cleo.presses(none, "Notify me");
        world.restart();

        ada.presses(ada.sends(group, "/tournament Spring Cup in 2h"), "Cancel");
        ada.sends(group, "/tournament");

        assertThat(world.messagesIn(cleo.direct()))
                .as("she did not follow the link")
                .isEmpty();
        assertThat(world.messagesIn(ben.direct())).hasSize(2);
        Message news = world.latestIn(ben.direct());
        assertThat(news.text()).contains("Spring Cup", "in 2 hours");
        assertThat(news.labels()).containsExactly("Join", "Notify me");

        ben.presses(news, "Notify me");
        ada.sends(group, "/tournament Autumn Cup in 3h");
        assertThat(world.latestIn(ben.direct()).text()).contains("Autumn Cup");
    }

    @Test
    void aCrowdIsMentionedInSeveralMessagesAndIsBounded() {
        Message none = zoe.sends(server, "/tournament");
        for (int i = 0; i < NotifyMe.MOST_A_GROUP; i++) {
            world.user(world.discord, i + " has a rather long name").presses(none, "Notify me");
        }
        assertThat(zoe.presses(none, "Notify me").notice()).contains("Too many");

        yan.sends(server, "/tournament");

        assertThat(world.messagesIn(server).stream().flatMap(message -> message.notified().stream()))
                .hasSize(NotifyMe.MOST_A_GROUP)
                .doesNotHaveDuplicates();
    }

    @Test
    void ofOneThatIsPlannedAlreadyThoseWhoHaveNotJoinedHearShortlyBefore() {
        TournamentFixture cup = new TournamentFixture(world, world.discord, "", "start=in 2h").with(1);
        assertThat(zoe.presses(cup.card, "Notify me").notice()).contains("I will mention you");
        cup.players.get(0).presses(cup.card, "Notify me");

        world.skip(Duration.ofMinutes(105));

        assertThat(world.latestIn(cup.group).text()).contains("in 15 minutes");
        assertThat(world.latestIn(cup.group).notified()).containsExactly("Zoe");
        assertThat(zoe.presses(world.latestIn(cup.group), "Join").notice()).contains("You are in");
        assertThat(cup.card.text()).contains("2 players: Player01, Zoe");
    }

    @Test
    void aFinishedTournamentOffersIt() {
        TournamentFixture cup =
                new TournamentFixture(world, world.discord).with(3).start();
        world.idle(Duration.ofMinutes(21));

        zoe.presses(cup.card, "Notify me");
        yan.presses(cup.announcements().get(0), "Notify me");
        cup.admin.sends(cup.group, "/tournament");

        assertThat(world.latestIn(cup.group).notified()).containsExactlyInAnyOrder("Zoe", "Yan");
    }

    @Test
    void itCanBeTakenBackInEitherPlaceAndLapses() {
        Message none = ben.sends(group, "/tournament");
        ben.presses(ask(ben, none), "Do not notify me");
        ask(cleo, none);
        assertThat(cleo.presses(none, "Notify me").notice()).contains("will not tell you");
        assertThat(world.rowsIn("tournament_askers")).isZero();

        ask(dirk, none);
        world.skip(Askers.KEPT_FOR.plusDays(1));
        assertThat(world.rowsIn("tournament_askers")).isZero();
    }

    @Test
    void leavingABarAndForgetDropIt() {
        Message none = ben.sends(group, "/tournament");
        String link = cleo.presses(none, "Notify me").link();
        List.of(ben, cleo, dirk).forEach(user -> ask(user, none));

        world.deliver(new Event.Left(group, ben.person().id(), world.nextId()));
        ada.sends(group, "/settings bar", cleo);
        dirk.presses(dirk.sends("/forget"), "Erase everything");
        cleo.follows(link);
        assertThat(zoe.follows(link).text()).as("on another platform").contains("no longer works");

        assertThat(world.rowsIn("tournament_askers")).isZero();
    }

    private static Message ask(User user, Message card) {
        return user.follows(user.presses(card, "Notify me").link());
    }
}
