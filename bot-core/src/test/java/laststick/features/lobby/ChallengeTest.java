package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Friend;
import org.junit.jupiter.api.Test;

class ChallengeTest extends GameTestBase {
    @Test
    void aNamedChallengeShowsItsRulesAndNotifiesThatFriendAlone() {
        Message card = ada.sends(group, "/challenge wins bo5 fuse 30 3-4-5", ben);

        assertThat(card.notified()).containsExactly("Ben");
        assertThat(card.toString()).isEqualTo("""
                ⚔️ Ada challenges Ben!

                ⭐ Last stick wins · Best of 5
                Rows 3-4-5 · Fuse: 30 s a turn

                ⏳ Expires in 10 minutes
                [Accept] [Decline] [Cancel]
                [⚙️ Rules]""");
    }

    @Test
    void onlyTheNamedFriendAnswersAndOnlyTheOpenerCancels() {
        Message card = ada.sends(group, "/challenge", ben);
        assertThat(refused(cleo, card, "Accept")).contains("for Ben");
        assertThat(refused(ada, card, "Accept")).contains("your own");
        assertThat(refused(cleo, card, "Decline")).contains("This challenge is for Ben.");
        assertThat(refused(ben, card, "Cancel")).contains("Only Ada");
        Button accept = card.button("Accept");

        ben.presses(card, "Decline");

        assertThat(card.toString()).isEqualTo("✖️ Ben declined Ada's challenge.");
        assertThat(refused(ben, card, accept)).contains("That is no longer open.");
    }

    @Test
    void anOpenChallengeGoesToTheFirstOfTwoWhoPressAtOnce() {
        Message card = ada.sends(group, "/challenge");
        assertThat(card.has("Decline")).isFalse();
        String accept = card.button("Accept").target();

        world.deliver(cleo.press(card, accept), dirk.press(card, accept));

        assertThat(card.text()).contains("Cleo").doesNotContain("Dirk");
        assertThat(world.vitals().liveMatches()).isEqualTo(1);
    }

    @Test
    void aUsernameIsMatchedAgainstWhoeverPressesInAnyCase() {
        Message card = ada.sends(
                group,
                "/challenge",
                new Friend.ByUsername(ben.person().username().toUpperCase(Locale.ROOT)));
        assertThat(refused(cleo, card, "Accept")).contains("This challenge is for @");
        ben.presses(card, "Accept");
        assertThat(card.text()).contains("Ada 🎟 0 – 0 🎟 Ben");
    }

    @Test
    void whomACommandNamesDecidesWhatItMeans() {
        assertThat(ada.sends(group, "/challenge", ada).text()).contains("cannot challenge yourself");
        assertThat(ada.sends(
                                group,
                                "/challenge",
                                new Friend.ByUsername(ada.person().username()))
                        .text())
                .contains("yourself");
        assertThat(ada.sends(group, "/challenge", Friend.Robot.ANOTHER_BOT).text())
                .contains("Other bots");
        assertThat(ada.sends(group, "/challenge easy", Friend.Robot.THIS_BOT).text())
                .contains("Bot (Easy)");
        assertThat(ada.sends(group, "/play", ben).has("Accept")).isTrue();
        assertThat(ada.sends("/challenge").text()).contains("/join ");
    }

    @Test
    void itLapsesAfterTenMinutesRestartOrNot() {
        Message card = ada.sends(group, "/challenge");
        Button accept = card.button("Accept");
        world.pass(600 - 6);
        world.restart();
        world.pass(5);
        assertThat(card.has("Accept")).isTrue();
        world.pass(11);
        assertThat(card.text()).contains("Ada got no answer");
        assertThat(refused(ben, card, accept)).contains("That is no longer open.");
    }

    @Test
    void aNewChallengeReplacesThePendingOneAndDoesNotPingTheSameFriendAgain() {
        Message first = ada.sends(group, "/challenge", ben);
        Message elsewhere = ada.sends(world.group(world.telegram), "/challenge", ben);
        Message second = ada.sends(group, "/challenge", ben);

        assertThat(first.isDeleted()).isTrue();
        assertThat(elsewhere.has("Accept")).isTrue();
        assertThat(second.notified()).isEmpty();
        assertThat(ada.sends(group, "/challenge", cleo).notified()).containsExactly("Cleo");
        world.pass(600);
        assertThat(ada.sends(group, "/challenge", ben).notified()).containsExactly("Ben");
    }

    @Test
    void onePersonNotifiesFivePeopleInTenMinutesOverAllChats() {
        for (int friend = 1; friend <= 5; friend++) {
            assertThat(ben.sends(world.group(world.telegram), "/challenge", world.user(world.telegram, "Friend"))
                            .notified())
                    .hasSize(1);
        }
        Message sixth = ben.sends(group, "/challenge", cleo);

        assertThat(sixth.notified()).isEmpty();
        assertThat(sixth.text()).contains("Cleo", "🔕");
        assertThat(ada.sends(group, "/challenge", cleo).notified()).containsExactly("Cleo");
        cleo.presses(sixth, "Accept");
        assertThat(sixth.turn()).isNotEmpty();
        world.pass(600);
        assertThat(ben.sends(group, "/challenge", dirk).notified()).containsExactly("Dirk");
    }

    @Test
    void forgettingDoesNotResetTheLimitOfFive() {
        for (int friend = 1; friend <= 6; friend++) {
            assertThat(ben.sends(group, "/challenge", world.user(world.telegram, "Friend"))
                            .notified())
                    .hasSize(friend <= 5 ? 1 : 0);
            ben.presses(ben.sends("/forget"), "Erase everything");
        }
        world.pass(601);
        assertThat(ben.sends(group, "/challenge", dirk).notified()).containsExactly("Dirk");
    }

    @Test
    void anAdminCancelsAnyChallengeByButtonOrByWord() {
        Message card = ben.sends(group, "/challenge", cleo);
        assertThat(refused(dirk, card, "Cancel")).contains("Only Ben or an admin can cancel this.");
        assertThat(refused(ada.asAdmin(null), card, "Cancel")).contains("I could not check whether you are an admin.");
        ada.asAdmin(true).presses(card, "Cancel");
        assertThat(card.text()).contains("An admin");
        assertThat(card.buttons()).isEmpty();

        Message here = ben.sends(group, "/challenge");
        Message elsewhere = ben.sends(world.group(world.telegram), "/challenge");
        dirk.sends(group, "/settings cancel");
        assertThat(here.has("Accept")).isTrue();
        ada.asAnonymous().sends(group, "/settings cancel");
        assertThat(here.buttons()).isEmpty();
        assertThat(elsewhere.has("Accept")).isTrue();
    }

    @Test
    void aLateAcceptancePostsTheMatchAfreshMentioningTheChallenger() {
        Message challenge = ada.sends(group, "/challenge", ben);
        world.pass(31);
        ben.presses(challenge, "Accept");

        assertThat(challenge.buttons()).isEmpty();
        assertThat(world.latestIn(group).notified()).containsExactly("Ada");
        assertThat(world.latestIn(group).takes()).isNotEmpty();
    }

    @Test
    void withAFuseALateAcceptanceWaitsForTheChallengersReady() {
        Message challenge = ada.sends(group, "/challenge fuse=12", ben);
        world.pass(31);
        ben.presses(challenge, "Accept");
        Message card = world.latestIn(group);
        world.pass(60);
        assertThat(card.text()).contains("Waiting for Ada");
        assertThat(refused(ben, card, "Ready")).contains("up to your rival");

        ada.presses(card, "Ready");

        assertThat(card.rows()).containsExactly(1, 3, 5, 7);
    }

    @Test
    void theOpenerSetsEveryRuleWithButtonsAndNobodyAcceptsRulesUnseen() {
        Message card = ada.sends(group, "/challenge");
        Button early = card.button("Accept");
        assertThat(refused(ben, card, "Rules")).contains("Only Ada can do that.");

        for (String label : List.of(
                "Rules",
                "Last stick loses",
                "Best of 3",
                "Up to a whole row",
                "With pass token",
                "No time limit",
                "Move at once",
                "Coin flip to start",
                "Classic rows",
                "A −",
                "C +",
                "Add a row",
                "Back",
                "Done")) {
            ada.presses(card, label);
        }

        assertThat(card.text())
                .contains(
                        "⭐ Last stick wins · Single board\n"
                                + "Rows 3-5-8-1 · Up to three a turn · No pass token · Fuse: 12 s a turn · Confirm moves · First move: Ada");
        assertThat(refused(ben, card, early)).contains("rules have just changed");
        ben.presses(card, "Accept");
        assertThat(card.rows()).containsExactly(3, 5, 8, 1);
    }

    @Test
    void aBadOptionNamesTheWordAndWhatIsAllowed() {
        assertThat(ada.sends(group, "/challenge bords=5").text()).contains("bords", "boards", "fuse");
        assertThat(ada.sends(group, "/challenge Ben").text()).contains("mention them with @");
        assertThat(ada.sends(group, "/challenge fuse=13").text()).contains("13", "off, 12, 30, 60");
        assertThat(ada.sends(group, "/challenge rows=3-99").text()).contains("3-99", "21");
        assertThat(ada.sends(group, "/challenge rows=21").text()).contains("take=three");
    }

    @Test
    void anAnonymousAdminIsAskedToShowThemselvesButMayChangeSettings() {
        User anonymous = world.user(world.telegram, "Group").asAdmin(true).asAnonymous();
        assertThat(anonymous.sends(group, "/challenge").text()).contains("Remain anonymous");
        assertThat(anonymous.sends(group, "/settings boards=5").text()).contains("Saved", "Best of 5");
    }
}
