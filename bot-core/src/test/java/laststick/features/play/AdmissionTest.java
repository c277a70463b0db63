package laststick.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;

/** However a match comes to a group, it is within that group's limits and on its admins' list. */
class AdmissionTest extends GameTestBase {
    @Test
    void aMatchByInvitationIsOnTheListOfEachGroupThatItOpenedIn() {
        Message there = zoe.sends(server, "/join " + ben.sends(group, "/invite").code());
        assertThat(adminList(ada, group).text()).contains("Ben 0 – 0 Zoe");

        yan.presses(adminList(yan, server), "1");

        assertThat(there.text()).contains("An admin ended this match");
        assertThat(adminList(ada, group).text()).contains("No match");
    }

    @Test
    void aCodeIsHeldToTheLockWhereItIsUsedAndStaysGood() {
        ada.sends(group, "/settings lock");
        String code = ben.sends("/invite boards=5").code();

        assertThat(cleo.sends(group, "/join " + code).text()).contains("locked");
        assertThat(cleo.sends("/join " + code).has("Ready")).isTrue();
    }

    @Test
    void aFullGroupTakesNoMatchByAnyWay() {
        Message over = match(yan, zoe, server, "");
        resign(zoe, over);
        Message challenge = yan.sends(server, "/challenge");
        String code = yan.sends(server, "/invite").code();
        Message signUp = yan.sends(server, "/tournament");
        Stream.of(yan, zoe, world.user(world.discord, "Xia")).forEach(user -> user.presses(signUp, "Join"));
        againstBot(zoe, "");
        for (int i = 0; i < 200; i++) {
            world.user(world.discord, "P" + i).sends(server, i % 2 == 0 ? "/play easy starts=me" : "/puzzle");
        }

        assertThat(List.of(
                        zoe.sends(server, "/play easy").text(),
                        zoe.sends(server, "/join " + code).text(),
                        zoe.sends(server, "/puzzle").text(),
                        zoe.sends(server, "/board").text(),
                        refused(zoe, challenge, "Accept"),
                        refused(zoe, over, "Rematch"),
                        refused(yan, signUp, "Start")))
                .allMatch(text -> text.contains("can hold 200 matches"));
        assertThat(ben.sends("/join " + code).text()).contains("your rival's group");
    }

    @Test
    void aBusyGroupSendsInvitationsAndRematchesToTheDirectMessage() {
        Message over = match("");
        resign(ben, over);
        String code = cleo.sends(group, "/invite").code();
        againstBot(ada, "");
        for (int i = 0; i < 3; i++) {
            world.user(world.telegram, "P" + i).sends(group, "/play easy starts=me");
        }
        world.pace(false, true);

        ada.sends(group, "/board");
        world.pass(20);
        assertThat(world.latestIn(group).text()).contains("too busy");

        dirk.sends(group, "/join " + code);
        ada.presses(over, "Rematch");
        ben.presses(over, "Rematch");
        world.pass(30);
        assertThat(world.latestIn(group).labels()).containsExactly("Play in direct messages");
        assertThat(ben.follows(over.button("Play in direct messages").target()).has("I start"))
                .isTrue();
    }

    @Test
    void aPlayerCannotEndALostMatchByBringingItToTheirOwnGroup() {
        Message card = match("");
        Place own = world.group(world.telegram);
        Message brought = ben.sends(own, "/board");

        Message list = adminList(ben.asAdmin(true), own);
        ben.presses(list, list.button("1"));

        assertThat(brought.buttons()).isEmpty();
        assertThat(adminList(ben, own).text()).contains("No match");
        play(card, "D1");
        assertThat(card.rows()).containsExactly(1, 3, 5, 6);
    }

    @Test
    void aGuestNeedsNoPermissionAndNamesThoseThatItLacksWhenItMust() {
        Place hidden = world.guestChat(world.discord);
        world.missingPermissions.put(hidden, List.of("View Channel"));

        assertThat(zoe.sends(hidden, "/play easy starts=me").takes()).isNotEmpty();
        assertThat(zoe.sends(hidden, "/top").text()).contains("View Channel");
    }

    private static Message adminList(User admin, Place chat) {
        Message card = admin.sends(chat, "/settings");
        admin.presses(card, "Admin");
        admin.presses(card, "End a match");
        return card;
    }
}
