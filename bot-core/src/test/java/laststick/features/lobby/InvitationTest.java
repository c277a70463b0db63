package laststick.features.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Outcome;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;

class InvitationTest extends GameTestBase {
    @Test
    void aMatchIsPlayedAcrossPlatformsOnACardForEachSeat() {
        Message invitation = ada.sends("/invite boards=1 starts=me");
        Message there = zoe.sends("/join " + invitation.code());
        Message here = world.latestIn(ada.direct());
        assertThat(invitation.text()).contains("has joined");

        zoe.presses(there, "Ready");
        world.pass(100);
        assertThat(here.text()).contains("Fuse: 30 s a turn", "Zoe is ready", "Waiting for Ada");
        assertThat(there.has("Ready")).isFalse();
        ada.presses(here, "Ready");
        assertThat(here.has("Hint")).isFalse();
        while (here.result().isEmpty()) {
            User mover = actor(here);
            mover.presses(mover.equals(ada) ? here : there, bestTake(here));
            assertThat(there.card().scene())
                    .usingRecursiveComparison()
                    .ignoringFields("own")
                    .isEqualTo(here.card().scene());
        }

        assertThat(here.result()).contains("Zoe");
        ada.presses(here, "Rematch");
        zoe.presses(there, "Rematch");
        assertThat(List.of(here.turn(), there.turn())).allMatch(turn -> turn.contains("Ada chooses"));
    }

    @Test
    void aCodeWorksHoweverItIsTypedOrPasted() {
        List<UnaryOperator<String>> ways = List.of(
                code -> "/join " + code.toLowerCase(Locale.ROOT),
                code -> "/join  " + code.replace("-", " ") + ".",
                code -> "/join /join " + code,
                code -> code);
        for (UnaryOperator<String> way : ways) {
            assertThat(ben.sends(way.apply(ada.sends("/invite").code())).has("Ready"))
                    .isTrue();
        }
        String link = ada.sends("/invite")
                .text()
                .lines()
                .filter(line -> line.startsWith("https://"))
                .findFirst()
                .orElseThrow();
        assertThat(cleo.follows(link).has("Ready")).isTrue();
    }

    @Test
    void aForwardedInvitationJoins() {
        assertThat(ben.sends(ada.sends("/invite").text()).has("Ready")).isTrue();
    }

    @Test
    void anUnknownUsedExpiredCancelledOrOwnCodeEachSaysSo() {
        String used = ada.sends("/invite").code();
        String expired = ada.sends("/invite").code();
        Message invitation = ada.sends("/invite");
        String cancelled = invitation.code();
        ada.presses(invitation, "Cancel");

        assertThat(ada.sends("/join " + used).text()).contains("your own code");
        ben.sends("/join " + used);
        assertThat(zoe.sends("/join " + used).text()).contains("used already");
        assertThat(zoe.sends("/join " + cancelled).text()).contains("cancelled");
        assertThat(zoe.sends("/join AAAA-AAAA").text()).contains("do not know");
        assertThat(zoe.sends("/join").text()).contains("with the code");
        world.skip(Duration.ofDays(1));
        assertThat(zoe.sends("/join " + expired).text()).contains("expired");
    }

    @Test
    void afterFiveWrongGuessesEvenTheRightCodeHasToWait() {
        String code = ada.sends("/invite").code();
        for (int i = 0; i < 5; i++) {
            assertThat(zoe.sends("/join AAAA-AAAA").text()).contains("do not know");
        }
        assertThat(zoe.sends("/join " + code).text()).contains("Too many");
        world.pass(120);
        assertThat(zoe.sends("/join " + code).has("Ready")).isTrue();
    }

    @Test
    void aPersonHasAtMostFiveOpenInvitations() {
        assertThat(Stream.generate(() -> ada.sends("/invite").text())
                        .limit(6)
                        .toList()
                        .get(5))
                .contains("5 open invitations");
    }

    @Test
    void aSlowSideKeepsItsWholeFuseAndDoesNotStallTheOther() {
        List<Message> cards = online("fuse=12");
        world.discord.failWith(call -> new Outcome.Wait(Duration.ofSeconds(40)));
        ada.presses(cards.get(0), "D1");
        world.discord.heal();
        assertThat(cards.get(0).turn()).contains("Zoe");

        world.pass(51.9);
        assertThat(cards.get(1).rows()).containsExactly(1, 3, 5, 6);
        world.pass(0.1);
        assertThat(cards.get(1).rows()).containsExactly(1, 3, 5, 5);
    }

    @Test
    void aSideThatLostItsCardBurnsNoFuseAndReconnectsWithBoard() {
        List<Message> cards = online("fuse=12");
        cards.get(1).delete();
        ada.presses(cards.get(0), "D1");
        world.pass(100);
        assertThat(cards.get(0).text()).contains("I cannot reach Zoe").doesNotContain("burns out");

        zoe.presses(zoe.sends(server, "/board"), "A1");

        assertThat(cards.get(0).rows()).containsExactly(0, 3, 5, 6);
    }

    @Test
    void whereRepliesAreForcedToBePrivateAChallengeIsAnInvitation() {
        Place strict = world.guestChat(world.discord);
        world.privateOnly.add(strict);
        Message invitation = zoe.sends(strict, "/challenge", yan);
        assertThat(invitation.isPrivate()).isTrue();

        assertThat(yan.sends(strict, "/join " + invitation.code()).isPrivate()).isTrue();
        assertThat(world.latestIn(zoe.direct()).has("Ready")).isTrue();
    }

    @Test
    void aChallengeThatTurnsOutToBePrivateBecomesAnInvitation() {
        world.discord.hideReplies();

        Message card = zoe.sends(world.guestChat(world.discord), "/challenge bo5", yan);

        assertThat(card.has("Accept")).isFalse();
        assertThat(yan.sends("/join " + card.code()).text()).contains("Best of 5");
    }

    private List<Message> online(String options) {
        Message there =
                zoe.sends("/join " + ada.sends("/invite starts=me " + options).code());
        Message here = world.latestIn(ada.direct());
        ada.presses(here, "Ready");
        zoe.presses(there, "Ready");
        return List.of(here, there);
    }

    @Test
    void whatTheCopyButtonCopiesSeatsAFriendEvenWhenForwarded() {
        Message invitation = ada.sends("/invite");
        Button copy = invitation.button("Copy the invitation");
        assertThat(copy.style()).isEqualTo(Button.Style.COPY);
        assertThat(copy.target()).contains("/join " + invitation.code(), "https://t.me/");
        assertThat(zoe.sends("/invite").has("Copy the invitation")).isFalse();

        world.deliver(new Event.Typed(ben.deedIn(ben.direct()), copy.target(), null, true));

        assertThat(world.latestIn(ben.direct()).has("Ready")).isTrue();
    }
}
