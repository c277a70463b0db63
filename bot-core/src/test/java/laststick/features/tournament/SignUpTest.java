package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Outcome;
import org.junit.jupiter.api.Test;

class SignUpTest extends GameTestBase {
    private final TournamentFixture cup = new TournamentFixture(world, world.telegram);

    @Test
    void joiningCompletesInTheDirectMessageWhereThereIsALinkToIt() {
        String link = ben.presses(cup.card, "Join").link();
        assertThat(cup.card.text()).contains("Nobody has joined");

        assertThat(ben.follows(link).text()).contains("You are in!", "10 minutes");
        cup.join(cleo);

        assertThat(cup.card.toString()).isEqualTo("""
                🏟 Knockout tournament
                Last stick loses · Best of 3

                👥 2 players: Ben, Cleo

                Join opens our direct message, where you will play.
                3 to 256 can play. Olga or an admin presses Start.
                ⏳ Sign-up closes in 60 minutes
                [Join] [Leave]
                [Start] [Cancel]
                [Notify me]""");
        assertThat(ben.follows(link).text()).isEqualTo("You are in already.");
        assertThat(refused(ben, cup.card, "Join")).isEqualTo("You are in already.");
        assertThat(zoe.follows(link).text()).contains("no longer works");
        assertThat(dirk.follows(link + "x").text()).contains("is over");
    }

    @Test
    void elsewhereOnePressJoinsAndOneLeaves() {
        Message card = yan.sends(server, "/tournament");
        assertThat(card.isPrivate()).isFalse();
        zoe.presses(card, "Join");
        assertThat(card.text()).contains("1 player: Zoe", "I will mention you");
        zoe.presses(card, "Leave");
        assertThat(card.text()).contains("Nobody has joined");
        assertThat(refused(zoe, card, "Leave")).contains("not joined");
    }

    @Test
    void onlyAdminsOpenOneUnlessTheyLetEveryone() {
        assertThat(ben.sends(group, "/tournament").text()).contains("Only admins");
        ada.sends(group, "/settings tournaments=on");
        assertThat(dirk.asAnonymous().sends(group, "/tournament").text()).contains("cannot tell who you are");

        Message card = ben.sends(group, "/tournament");
        assertThat(refused(cleo, card, "Start")).contains("Only an admin");
        assertThat(refused(cleo, card, "Cancel")).contains("Only an admin");
        ben.presses(card, "Cancel");
        assertThat(card.toString()).isEqualTo("✖️ The tournament was called off.");

        Message next = ben.sends(group, "/tournament");
        ada.presses(next, "Cancel");
        assertThat(next.text()).contains("called off");
    }

    @Test
    void anAnonymousAdminOpensOneForTheAdminsToStart() {
        assertThat(ada.asAnonymous().sends(group, "/tournament").text()).contains("An admin presses Start");
        cup.assertNothingKnownOf(ada);
    }

    @Test
    void thereAreNoneOutsideAGroupOrWherePlayIsNotAllowed() {
        assertThat(ada.sends("/tournament").text()).contains("belong to groups");
        assertThat(yan.sends(world.guestChat(world.discord), "/tournament").text())
                .contains("belong to groups");
        world.missingPermissions.put(server, List.of("Send Messages"));
        assertThat(yan.sends(server, "/tournament").text()).contains("Send Messages");
        assertThat(world.rowsIn("tournaments")).isEqualTo(1);
    }

    @Test
    void itTakesThreeToTwoHundredAndFiftySix() {
        cup.with(2);
        assertThat(refused(cup.admin, cup.card, "Start")).contains("at least 3", "so far: 2");
        String link = ben.presses(cup.card, "Join").link();
        cup.with(254);
        assertThat(refused(cleo, cup.card, "Join")).contains("full");
        assertThat(ben.follows(link).text()).contains("full");
    }

    @Test
    void askingAgainShowsTheSameOne() {
        cup.with(2);
        Message again = ben.sends(cup.group, "/tournament");
        assertThat(again.text()).contains("2 players");
        assertThat(cup.card.toString()).isEqualTo("↪️ This has been posted again, in a newer message.");
        assertThat(world.rowsIn("tournaments")).isEqualTo(1);
    }

    @Test
    void itLapsesAfterAnHourEvenAcrossARestart() {
        Button start = cup.with(3).card.button("Start");
        world.skip(Duration.ofMinutes(59));
        world.restart();
        assertThat(cup.card.has("Join")).isTrue();
        world.skip(Duration.ofMinutes(1));
        assertThat(cup.card.text()).contains("not started in time");
        assertThat(refused(cup.admin, cup.card, start)).contains("is over");
        assertThat(cup.admin.sends(cup.group, "/tournament").text()).contains("Nobody has joined");
    }

    @Test
    void itsButtonsDoNothingAfterTheStart() {
        List<Button> buttons = cup.with(3).card.buttons().subList(0, 4);
        cup.start();
        for (Button button : buttons) {
            assertThat(refused(cup.admin, cup.card, button)).contains("has begun");
        }
        assertThat(world.rowsIn("matches")).isEqualTo(1);
    }

    @Test
    void anotherGroupsAdminHasNoSay() {
        assertThat(refused(ada, ada.sends(group, "/tournament"), cup.card.button("Cancel")))
                .contains("is over");
        assertThat(cup.card.has("Join")).isTrue();
    }

    @Test
    void oneThatWasNeverShownDoesNotStandInTheWay() {
        world.telegram.failWith(call -> new Outcome.Unreachable("the topic is closed"));
        ada.sends(group, "/tournament");
        world.telegram.heal();
        assertThat(ben.sends(group, "/tournament").text()).contains("Only admins open");
    }

    @Test
    void aForgottenEntrantOrOpenerLeavesNoTrace() {
        User gone = cup.with(3).players.get(1);
        cup.forget(gone);
        cup.forget(cup.admin);
        assertThat(cup.card.text()).contains("2 players: Player01, Player03", "An admin presses");
        cup.assertNothingKnownOf(gone);
        cup.assertNothingKnownOf(cup.admin);
        assertThat(cup.with(1).start().card.text()).contains("3 players").doesNotContain("Someone");
    }
}
