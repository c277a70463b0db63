package laststick.features.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.features.owner.TypedId;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.table.OpenPage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksTest extends GameTestBase {
    private static final String BLOCKED = "This bot's owner has blocked you.";
    private static final String GROUP_BLOCKED = "This bot's owner has blocked this group.";

    private final User olga = world.user(world.telegram, "Olga");

    @BeforeEach
    void ownTheBot() {
        world.ownedBy(olga.person().id());
    }

    private Message owner(String word, User about) {
        return olga.sends("/owner " + word + " " + TypedId.of(about.person().id()));
    }

    private Message owner(String word, Place about) {
        return olga.sends("/owner " + word + " " + TypedId.of(about));
    }

    @Test
    void aBlockedPersonLosesTheirMatchIsToldBrieflyAndCanPlayOnceItIsLifted() {
        Message card = match("");
        assertThat(owner("block", ben).text())
                .startsWith("🚫 Blocked: Ben · telegram:")
                .hasLineCount(1);
        assertThat(card.result()).contains("Ada");
        assertThat(card.text()).contains("Ben");

        world.restart();
        assertThat(refused(ben, card, "Rematch")).isEqualTo(BLOCKED);
        assertThat(ben.sends("/play").text()).isEqualTo(BLOCKED);
        assertThat(ben.sends("a1").text()).isEqualTo(BLOCKED);
        assertThat(ben.searches("")).isNullOrEmpty();
        assertThat(ben.sends("/owner").text()).contains(ben.person().id().id());
        assertThat(owner("block", ben).text()).startsWith("Blocked already");

        assertThat(owner("unblock", ben).text()).startsWith("✅ Unblocked");
        assertThat(againstBot(ben, "").takes()).isNotEmpty();
        assertThat(owner("unblock", ben).text()).startsWith("There is no block");
    }

    @Test
    void aBlockedPersonCannotMakeTheBotSpeakInAGroupEvenByFlooding() {
        world.pace(false, true);
        owner("block", ben);
        owner("block", zoe);
        for (int round = 0; round < 4; round++) {
            Stream.of("/help", "/forget", "/owner", "/challenge").forEach(command -> ben.sends(group, command));
        }
        world.deliver(new Event.Added(ben.deedIn(group)));
        world.pass(10);
        assertThat(world.messagesIn(group)).isEmpty();

        Message answer = zoe.sends(server, "/challenge");
        assertThat(answer.text()).isEqualTo(BLOCKED);
        assertThat(answer.isPrivate()).isTrue();
    }

    @Test
    void aBlockEndsInvitationsChallengesAndSearches() {
        Message invitation = ben.sends("/invite");
        String code = invitation.code();
        Message own = ben.sends(group, "/challenge");
        Message named = ada.sends(group, "/challenge", ben);
        Message search = ben.sends("/find");
        owner("block", ben);
        assertThat(List.of(invitation, own, named, search))
                .allMatch(card -> card.buttons().isEmpty());
        cleo.sends("/join " + code);
        cleo.sends("/find");
        assertThat(world.vitals().liveMatches()).isZero();
    }

    @Test
    void aBlockTakesThemOffSignUps() {
        Message party = yan.sends(server, "/party");
        Message cup = yan.sends(server, "/tournament");
        zoe.presses(party, "Join");
        zoe.presses(cup, "Join");
        assertThat(List.of(party, cup)).allMatch(card -> card.text().contains("Zoe"));
        owner("block", zoe);
        world.pass(5);
        assertThat(List.of(party, cup)).noneMatch(card -> card.text().contains("Zoe"));
    }

    @Test
    void aBlockEndsTheirDareTheirReminderAndTheirPlaceInAQueue() {
        ben.presses(ben.sends("/puzzle"), "Remind me");
        Message rush = ben.sends("/rush");
        ben.presses(rush, "Go");
        while (!rush.takes().isEmpty()) {
            ben.presses(rush, rush.takes().get(0));
        }
        ben.presses(rush, "Dare a friend");
        Message card = match(ada, cleo, group, "rows=1 boards=1");
        play(card, "A1");
        Stream.of(dirk, ben).forEach(next -> next.presses(card, "Play the winner"));
        List<String> tables = List.of("puzzle_reminders", "dares", "winner_queue_places");
        assertThat(tables).allMatch(table -> world.rowsIn(table) == 1);
        owner("block", ben);
        assertThat(tables).allMatch(table -> world.rowsIn(table) == 0);
    }

    @Test
    void aTournamentGoesOnWithoutThem() {
        Message cup = yan.sends(server, "/tournament");
        User xia = world.user(world.discord, "Xia");
        User wim = world.user(world.discord, "Wim");
        Stream.of(yan, zoe, xia, wim).forEach(entrant -> entrant.presses(cup, "Join"));
        yan.presses(cup, "Start");
        Stream.of(zoe, xia, wim).forEach(entrant -> owner("block", entrant));
        world.pass(5);
        assertThat(world.vitals().liveMatches()).isZero();
        assertThat(yan.sends(server, "/top champions").text()).contains("Yan");
    }

    @Test
    void aBlockClosesTheirPagesAndEndsTheirSignInsAndLinks() {
        world.serveTable();
        String key = "k".repeat(32);
        OpenPage browser = OpenPage.inBrowser(world, key, linkFor(zoe));
        OpenPage miniApp = OpenPage.at(world, zoe, "");
        String unused = linkFor(zoe);
        assertThat(List.of(browser, miniApp)).noneMatch(OpenPage::isClosed);
        owner("block", zoe);
        assertThat(List.of(browser, miniApp, OpenPage.at(world, zoe, "")))
                .allMatch(page -> page.isClosed() && page.denial().equals(BLOCKED));

        owner("unblock", zoe);
        assertThat(OpenPage.inBrowser(world, key, World.TABLE).isClosed()).isTrue();
        assertThat(OpenPage.inBrowser(world, key, unused).isClosed()).isTrue();
        assertThat(OpenPage.at(world, zoe, "").isClosed()).isFalse();
    }

    private String linkFor(User user) {
        return user.sends("/table").buttons().stream()
                .map(Button::target)
                .filter(target -> target.contains("#link="))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBlockOutlastsForgetUnderADigestAndCanStillBeLifted(boolean typed) {
        againstBot(ben, "");
        owner("block", ben);
        Message question = ben.sends("/forget");
        ben.presses(question, question.buttons().get(0));
        assertThat(question.text()).startsWith("Done.");
        world.restart();
        assertThat(ben.sends("/play").text()).isEqualTo(BLOCKED);
        assertThat(world.everythingStored())
                .noneMatch(value -> value.endsWith(": Ben")
                        || value.contains(ben.person().id().id()));

        if (typed) {
            owner("unblock", ben);
        } else {
            Message list = olga.sends("/owner unblock");
            assertThat(list.text()).contains("1  Someone who erased their data");
            Stream.of("1", "Unblock").forEach(label -> olga.presses(list, label));
        }
        assertThat(againstBot(ben, "").takes()).isNotEmpty();
    }

    @Test
    void anOwnerBlocksAndUnblocksWithButtonsAlone() {
        Message match = match("");
        Message card = olga.sends("/owner");
        Stream.of("🚫 Blocks", "Block a group", "1").forEach(label -> olga.presses(card, label));
        assertThat(match.takes()).isNotEmpty();
        Stream.of("Block", "‹ Back", "Block a person", "1", "Block", "‹ Back")
                .forEach(label -> olga.presses(card, label));
        assertThat(card.text()).containsPattern("1  (Ada|Ben) · telegram:\\d+\n2  telegram:" + group.chat());
        Stream.of("1", "Unblock", "‹ Back", "1", "Unblock", "‹ Back").forEach(label -> olga.presses(card, label));
        assertThat(card.text()).endsWith("The list is empty.");
    }

    @Test
    void aLongListHasPages() {
        for (int id = 1; id <= 11; id++) {
            olga.sends("/owner block telegram:" + id);
            world.pass(1);
        }
        Message list = olga.sends("/owner block");
        olga.presses(list, "More ›");
        assertThat(list.text()).endsWith("\n\n1  telegram:1");
    }

    @Test
    void rightsAreCheckedAtEveryCommandAndPress() {
        match("");
        Message card = olga.sends("/owner block");
        Stream.of("Block a group", "1").forEach(label -> olga.presses(card, label));
        assertThat(owner("block", olga).text()).startsWith("An owner cannot be blocked");
        world.ownedBy(ada.person().id());
        assertThat(refused(olga, card, "Block")).contains("Only this bot's owner");
        assertThat(owner("block", ben).text()).startsWith("Your id is");
        assertThat(world.rowsIn("blocks") + world.rowsIn("group_access")).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123",
                "@ben",
                "telegram:ben",
                "telegram:12x",
                "telegram:0",
                "telegram:1 telegram:2",
                "telegam:123",
                "table:1"
            })
    void aMistypedIdIsRefusedWithTheReason(String id) {
        assertThat(olga.sends("/owner block " + id).text())
                .startsWith(id + " is ")
                .contains("nothing was changed");
        assertThat(world.rowsIn("blocks")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Block Telegram: 123", "block  \"telegram:123\".", "block telegram 123"})
    void anIdIsReadAsPeopleTypeItAndAnUnknownOneIsPointedOut(String typed) {
        assertThat(olga.sends("/owner " + typed).text())
                .startsWith("🚫 Blocked: telegram:123")
                .contains("no record of this id");
    }

    @Test
    void aBlockedGroupsGamesEndAndNothingIsPostedThereAgain() {
        ada.sends(group, "/settings puzzle=on");
        Message card = match("fuse=30");
        ada.sends(group, "/tournament in 2h weekly");
        cleo.sends(group, "/party");
        int posted = world.messagesIn(group).size();
        owner("block", group);
        assertThat(world.vitals().liveMatches()).isZero();
        assertThat(refused(ada, card, "Resign")).isEqualTo(GROUP_BLOCKED);
        ada.sends(group, "/help");
        world.deliver(new Event.Added(ada.deedIn(group)));
        world.skip(Duration.ofHours(3));
        world.skip(Duration.ofDays(8));
        assertThat(world.messagesIn(group)).hasSize(posted);
        assertThat(againstBot(ada, "").takes()).isNotEmpty();

        owner("unblock", group);
        assertThat(match("").takes()).isNotEmpty();
    }

    @Test
    void aGroupStaysBlockedUnderItsNewIdAndEitherIdLiftsThat() {
        owner("block", group);
        Place upgraded = world.group(world.telegram);
        world.deliver(new Event.Moved(group, upgraded), new Event.Moved(group, upgraded));
        world.restart();
        assertThat(ada.sends(upgraded, "/help")).isNull();
        assertThat(owner("unblock", group).text()).contains(upgraded.chat());
        assertThat(ada.sends(upgraded, "/help")).isNotNull();
    }

    @Test
    void aGroupStaysBlockedWhereTheBotIsAGuest() {
        Place inline = world.guestChat(world.telegram);
        world.guestIds.put(group, inline.chat());
        Message menu = ada.sends(group, "/help");
        owner("block", group);
        ada.presses(menu, menu.buttons().get(0));
        world.restart();
        Message challenge = world.telegram.add(inline, null, ada.mentions(""));
        assertThat(refused(ben, challenge, "Accept")).isEqualTo(GROUP_BLOCKED);

        olga.sends("/owner block discord:456");
        assertThat(zoe.sends(new Place("discord", Place.Kind.GUEST, "456", "7"), "/challenge")
                        .text())
                .isEqualTo(GROUP_BLOCKED);
    }
}
