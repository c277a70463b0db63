package laststick.features.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.platform.Span;
import org.junit.jupiter.api.Test;

class SettingsTest extends GameTestBase {
    @Test
    void aValueComesFromTheCommandTheChatTheOperatorOrTheDefault() {
        world.configure("last=wins boards=1 fuse=60");
        ada.sends(group, "/settings boards=5 fuse=30");
        world.restart();

        assertThat(ben.sends(group, "/challenge fuse=12").text())
                .contains("⭐ Last stick wins · Best of 5\nFuse: 12 s a turn\n");
        assertThat(ben.sends("/rules").text()).contains("Single board", "60 seconds a turn", "last stick wins");
    }

    @Test
    void theMergedResultIsWhatGetsValidated() {
        assertThat(ada.sends(group, "/settings rows=21").text()).contains("take=three");
        ada.sends(group, "/settings take=three");
        assertThat(ben.sends(group, "/challenge rows=21").has("Accept")).isTrue();
        ada.sends(group, "/settings rows=21");
        assertThat(ben.sends(group, "/challenge take=row").text()).contains("take=three");
    }

    @Test
    void beingAnAdminIsCheckedAtEveryCommandAndPress() {
        assertThat(ben.sends(group, "/settings boards=5").text()).contains("Only this group's admins");
        assertThat(ben.sends(group, "/settings").buttons()).isEmpty();
        Message card = ada.sends(group, "/settings");
        assertThat(refused(ben, card, "Best of 3")).contains("Only this group's admins can change that.");
        ada.presses(card, "Best of 3");

        assertThat(refused(ada.asAdmin(false), card, "Single board"))
                .contains("Only this group's admins can change that.");
        assertThat(refused(ada.asAdmin(null), card, "Single board")).contains("could not check");
        assertThat(ben.sends(group, "/rules").text()).contains("Single board");
    }

    @Test
    void oneWrongWordSavesNothing() {
        assertThat(ada.sends(group, "/settings boards=5 lock=maybe").text()).contains("lock", "maybe", "on, off");
        assertThat(ada.sends(group, "/settings boards=5 language=klingon").text())
                .contains("klingon", "en");
        assertThat(ada.sends(group, "/rules").text()).contains("Best of 3");
    }

    @Test
    void aLockHoldsAllButTheLevelWhoStartsAndTaps() {
        ada.sends(group, "/settings boards=5 lock");
        assertThat(ben.sends(group, "/challenge boards=1").text()).contains("locked", "boards=5");
        assertThat(ben.sends(group, "/play hard bo5 starts=me taps=two").takes())
                .isNotEmpty();

        assertThat(ben.sends(group, "/invite fuse=off").has("Cancel")).isTrue();

        Message challenge = ben.sends(group, "/challenge");
        ben.presses(challenge, "Rules");
        assertThat(challenge.labels())
                .containsExactly("Accept", "Cancel", "Move at once", "Coin flip to start", "✓ Done");
    }

    @Test
    void aLockAlsoHoldsForARematchAndForASetUpCardOpenedBeforeIt() {
        Message earlier = ben.sends(group, "/play easy bo5");
        resign(ben, earlier);
        Message setup = ben.sends(group, "/play bo5");

        ada.sends(group, "/settings lock");

        assertThat(refused(ben, earlier, "Rematch")).contains("locked", "boards=3");
        assertThat(refused(ben, setup, "Easy")).contains("locked", "boards=3");
    }

    @Test
    void playCanBeConfinedAndElsewhereACommandIsToldWhereToGo() {
        Place games = new Place(server.platform(), server.kind(), server.chat(), "42");
        Message card = adminPage(yan, games);
        yan.presses(card, "Allow play only here");

        assertThat(zoe.sends(server, "/play easy").card().text().spans()).contains(new Span.Room(games, "topic 42"));
        assertThat(zoe.sends(games, "/play easy").takes()).isNotEmpty();
        yan.presses(card, "Allow play anywhere");
        assertThat(zoe.sends(server, "/challenge").has("Accept")).isTrue();
    }

    @Test
    void botMatchesCanBeTurnedOffRematchesIncluded() {
        Message earlier = ben.sends(group, "/play easy");
        resign(ben, earlier);
        ada.presses(adminPage(ada, group), "Bot matches:");

        assertThat(ben.sends(group, "/play").text()).contains("Bot matches are off");
        assertThat(refused(ben, earlier, "Rematch")).contains("Bot matches are off");
        assertThat(ben.sends("/play").has("Easy")).isTrue();
    }

    @Test
    void anAdminEndsAnyMatchOfTheirOwnGroupUnrated() {
        Message match = match(ben, cleo, group, "starts=coin");
        play(match, "D1, D1");
        Message card = adminPage(ada, group);
        ada.presses(card, "End a match");
        Button stop = card.button("1");
        assertThat(refused(cleo, card, stop)).contains("Only this group's admins can change that.");
        ada.presses(ada.sends(world.group(world.telegram), "/settings"), stop);
        assertThat(match.takes()).isNotEmpty();

        ada.presses(card, stop);

        assertThat(match.text()).contains("An admin ended this match");
        assertThat(ben.sends(group, "/top").text()).contains("Nobody is rated");
    }

    @Test
    void aLongListOfMatchesHasPages() {
        for (int i = 0; i < 12; i++) {
            world.user(world.discord, "Pat").sends(server, "/play easy");
        }
        Message card = adminPage(yan, server);
        yan.presses(card, "End a match");
        yan.presses(card, "More");
        assertThat(card.labels()).containsExactly("1", "2", "More ›", "‹ Back");
    }

    @Test
    void settingsSurviveCommandsThatCrossTheMoveToASupergroup() {
        ada.sends(group, "/settings boards=5");
        Place supergroup = world.group(world.telegram);
        world.pass(1);

        ben.sends(supergroup, "/top");
        world.deliver(new Event.Moved(group, supergroup));
        ben.sends(group, "/top");
        world.deliver(new Event.Moved(group, supergroup));

        assertThat(ben.sends(supergroup, "/rules").text()).contains("Best of 5");
    }

    @Test
    void resetAsksFirst() {
        ada.sends(group, "/settings boards=5 lock");
        Message card = adminPage(ada, group);
        ada.presses(card, "Reset settings");
        assertThat(ben.sends(group, "/rules").text()).contains("Best of 5");
        ada.presses(card, "Reset settings");
        assertThat(card.text()).contains("Best of 3").doesNotContain("locked");
    }

    @Test
    void theLevelButtonGoesRoundAndBackToAsking() {
        Message card = ben.sends("/settings");
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            ben.presses(card, "Bot:");
            seen.add(card.button("Bot:").label());
        }
        assertThat(seen).startsWith("Bot: Novice", "Bot: Easy").endsWith("Bot: Perfect", "Bot: ask each time");
        assertThat(ben.sends("/play").has("Novice")).isTrue();
    }

    @Test
    void whereRepliesCanBePrivateOnlyChallengesMatchesAndTheLeaderboardArePublic() {
        for (String command : List.of(
                "/settings", "/rules", "/help", "/stats", "/invite", "/play", "/forget", "/resign", "/play nonsense")) {
            assertThat(yan.sends(server, command).isPrivate()).as(command).isTrue();
        }
        for (String command : List.of("/challenge", "/play easy", "/board", "/top")) {
            assertThat(yan.sends(server, command).isPrivate()).as(command).isFalse();
        }
    }

    private static Message adminPage(User admin, Place chat) {
        Message card = admin.sends(chat, "/settings");
        admin.presses(card, "Admin");
        return card;
    }
}
