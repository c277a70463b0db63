package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.Outsiders;
import laststick.World;
import laststick.platform.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Members meet at the table: by an invitation's link or code, or as strangers. */
class PlayAFriendTest extends GameTestBase {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    private static FriendScreens.Invite invite(OpenPage host) {
        assertThat(host.taps("invite", "", "")).isEmpty();
        return waitingOn(host);
    }

    private static FriendScreens.Invite waitingOn(OpenPage host) {
        return host.latest(FriendScreens.Invite.class).orElseThrow();
    }

    private static FriendScreens.Join joinOn(OpenPage page) {
        return page.latest(FriendScreens.Join.class).orElseThrow();
    }

    private static List<String> listedOn(OpenPage home) {
        return home.latest(PageMessages.Home.class).orElseThrow().matches().stream()
                .map(PageMessages.Entry::id)
                .toList();
    }

    @Test
    void anInvitationOutlivesARestartAndIsAcceptedInAChat() {
        FriendScreens.Invite made = invite(OpenPage.at(world, ada, ""));
        assertThat(made.link().address()).startsWith(World.TABLE + "#join=");
        assertThat(world.messagesIn(ada.direct())).isEmpty();

        world.idle(Duration.ofMinutes(10));
        world.restart();
        OpenPage host = OpenPage.at(world, ada, made.place());
        OpenPage home = OpenPage.at(world, ada, "");
        assertThat(waitingOn(host).link()).isEqualTo(made.link());
        assertThat(Duration.ofMillis(waitingOn(host).leftMillis()).toMinutes()).isBetween(1429L, 1431L);
        assertThat(listedOn(home)).containsExactly(made.place());

        Message card = yan.sends("/join " + made.link().code());
        assertThat(host.match()).isEqualTo(OpenPage.idOn(card));
        assertThat(listedOn(home)).containsExactly(host.match());
        assertThat(OpenPage.at(world, ada, made.place()).match()).isEqualTo(host.match());
        yan.presses(card, "Ready");
        host.does("ready");
        assertThat(host.scene().stage()).isEqualTo(Scene.Stage.PLAYING);
    }

    @Test
    void aCodeWorksHoweverItIsTypedOrPasted() {
        OpenPage host = OpenPage.at(world, ada, "");
        List<Function<InviteLink, String>> ways = List.of(
                link -> " " + link.code().toLowerCase(Locale.ROOT).replace("-", " "),
                link -> "/join " + link.code(),
                InviteLink::address,
                link -> "Look: " + link.address() + ". See you!");
        for (Function<InviteLink, String> way : ways) {
            OpenPage friend = OpenPage.at(world, ben, "join");
            assertThat(friend.taps("join", "", way.apply(invite(host).link()))).isEmpty();
            assertThat(friend.match()).isNotEmpty().isEqualTo(host.match());
        }
        assertThat(world.messagesIn(ben.direct())).isEmpty();
        assertThat(yan.sends(invite(host).link().address()).has("Ready")).isTrue();
    }

    @Test
    void wrongCodesAtTheTableAndInTheChatShareOneLimit() {
        String code = invite(OpenPage.at(world, ada, "")).link().code();
        OpenPage page = OpenPage.at(world, ben, "join");
        assertThat(page.taps("join", "", " ")).contains("Type the code");
        IntStream.range(0, 4).forEach(i -> ben.sends("/join AAAA-AAAA"));
        assertThat(page.taps("join", "", "AAAA-AAAA")).contains("do not know that code");
        assertThat(page.taps("join", "", code)).contains("Too many wrong codes");
        world.idle(Duration.ofMinutes(2));
        assertThat(page.taps("join", "", code)).isEmpty();
    }

    @Test
    void theLinkOnACardSeatsAMemberAsThemselvesAndNotItsHost() {
        String link = VisitorsTest.linkOn(ada.sends("/invite"));
        String key = "key".repeat(8);
        OpenPage.inBrowser(world, key, yan.sends("/table").buttons().get(0).target());
        OpenPage own = OpenPage.inBrowser(world, key, VisitorsTest.linkOn(yan.sends("/invite")));
        assertThat(own.latest(Visits.Invited.class).orElseThrow().refusal()).contains("your own invitation");
        assertThat(own.visits("")).contains("your own invitation");

        OpenPage page = OpenPage.inBrowser(world, key, link);
        assertThat(page.visits("Somebody")).isEmpty();
        assertThat(page.scene().seats()).extracting(Scene.Participant::name).containsExactly("Ada", "Yan");
    }

    @Test
    void onlyItsHostSeesOrCancelsAnInvitationAndFiveAreTheLimit() {
        OpenPage host = OpenPage.at(world, ada, "");
        FriendScreens.Invite first = invite(host);
        IntStream.range(0, 4).forEach(i -> ada.sends("/invite"));
        OpenPage other = OpenPage.at(world, ben, first.place());
        assertThat(waitingOn(other).link()).isNull();
        other.taps("cancelInvite", first.place(), "");
        assertThat(host.taps("invite", "", "")).contains("5 open invitations");

        assertThat(host.taps("cancelInvite", first.place(), "")).isEmpty();
        assertThat(listedOn(host)).hasSize(4).doesNotContain(first.place());
        assertThat(ben.sends("/join " + first.link().code()).text()).contains("cancelled");

        invite(host);
        world.skip(Duration.ofHours(23));
        host = OpenPage.at(world, ada, waitingOn(host).place());
        world.skip(Duration.ofMinutes(61));
        world.pass(10);
        assertThat(waitingOn(host).link()).isNull();
    }

    @Test
    void aStrangerIsFoundInAChatAndNeitherLearnsAName() {
        OpenPage page = OpenPage.at(world, ada, "join");
        assertThat(page.taps("find", "", "")).isEmpty();
        assertThat(world.messagesIn(ada.direct())).isEmpty();
        page.taps("cancelFind", "", "");
        assertThat(joinOn(page).leftMillis()).isNull();
        assertThat(world.rowsIn("searches")).isZero();

        page.taps("find", "", "");
        world.restart();
        page = OpenPage.at(world, ada, "join");
        assertThat(joinOn(page).leftMillis()).isPositive();
        Message card = yan.sends("/find");
        assertThat(page.match()).isEqualTo(OpenPage.idOn(card));
        assertThat(page.everythingSent()).noneMatch(sent -> sent.contains("Yan"));
        assertThat(card.text()).doesNotContain("Ada");
        assertThat(page.taps("find", "", "")).contains("with a stranger already");
    }

    @Test
    void aSearchEndsAfterAnHourAndTheOperatorCanForbidIt() {
        OpenPage page = OpenPage.at(world, ada, "join");
        page.taps("find", "", "");
        world.skip(Duration.ofMinutes(61));
        world.pass(10);
        assertThat(joinOn(page).searchEnded()).isTrue();

        world.admit(new Outsiders(false, true, false));
        page = OpenPage.at(world, ada, "join");
        assertThat(joinOn(page).strangers()).isFalse();
        assertThat(page.taps("find", "", "")).contains("switched off");
    }

    @Test
    void theOwnerOfALocalTableGivesANameThatGuestsSee() {
        OpenPage owner = OpenPage.local(world, "de");
        InviteLink link = invite(owner).link();
        assertThat(link.ownName()).isEmpty();
        assertThat(link.code()).isNull();
        assertThat(owner.taps("name", "", " Omi\n")).isEmpty();
        assertThat(waitingOn(owner).link().ownName()).isEqualTo("Omi");
        assertThat(OpenPage.at(world, ada, "").taps("name", "", "Omi")).isNotEmpty();

        world.restart();
        OpenPage guest = OpenPage.inBrowser(world, "key".repeat(8), link.address());
        guest.visits("Kim");
        assertThat(guest.scene().seats()).extracting(Scene.Participant::name).containsExactly("Omi", "👤 Kim (Gast)");
        assertThat(invite(OpenPage.local(world, "en")).link().ownName()).isEqualTo("Omi");
    }
}
