package laststick.features.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.Outsiders;
import laststick.User;
import laststick.features.owner.TypedId;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.table.OpenPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApprovalsTest extends GameTestBase {
    private static final String PRIVATE = "This bot is private.";

    private final User olga = world.user(world.telegram, "Olga");

    private void goPrivate() {
        world.ownedBy(olga.person().id());
        world.admit(new Outsiders(true, true, true));
    }

    private Message owner(String word, Place about) {
        return olga.sends("/owner " + word + " " + TypedId.of(about));
    }

    private void approveWith(User... members) {
        goPrivate();
        owner("approve", group);
        Stream.of(members).forEach(member -> member.sends(group, "/help"));
    }

    private static void join(User entrant, Message cup) {
        String link = entrant.presses(cup, "Join").link();
        if (!link.isEmpty()) {
            entrant.follows(link);
        }
    }

    private boolean mayPlay(User user) {
        return !user.sends("/help").text().contains(PRIVATE);
    }

    @Test
    void anUnapprovedGroupIsToldOnceAndNothingIsStoredAboutItsMembers() {
        goPrivate();
        world.deliver(new Event.Added(ada.deedIn(group)));
        ben.sends(group, "/challenge", cleo);
        world.restart();
        cleo.sends(group, "/play");
        assertThat(world.messagesIn(group))
                .singleElement()
                .matches(told -> told.text().endsWith("/owner approve telegram:" + group.chat()));
        assertThat(Stream.of(ada, ben, cleo)).noneMatch(this::mayPlay);
        for (User member : List.of(ada, ben, cleo)) {
            assertThat(world.everythingStored())
                    .noneMatch(value -> value.endsWith(": " + member.name())
                            || value.contains(member.person().id().id()));
        }
    }

    @Test
    void onDiscordTheLaterAnswersArePrivate() {
        goPrivate();
        assertThat(yan.sends(server, "/play").isPrivate()).isFalse();
        Message second = zoe.sends(server, "/play");
        assertThat(second.isPrivate()).isTrue();
        assertThat(second.text()).contains("discord:" + server.chat());
    }

    @Test
    void theOwnerApprovesAWaitingGroupWithAButtonAndThoseSeenInItPlayAnywhere() {
        goPrivate();
        world.titles.put(group, "Chess\nclub");
        ada.sends(group, "/help");
        Message card = olga.sends("/owner");
        olga.presses(card, "✅ Approvals · 1");
        assertThat(card.text()).endsWith("1  Chess club · telegram:" + group.chat());
        Stream.of("1", "Approve", "‹ Back").forEach(label -> olga.presses(card, label));
        assertThat(card.text()).endsWith("The list is empty.");
        assertThat(mayPlay(ada)).isFalse();

        assertThat(match("").takes()).isNotEmpty();
        cleo.sends(group, "/rules");
        world.restart();
        assertThat(Stream.of(ada, ben, cleo, olga)).allMatch(this::mayPlay);
        assertThat(mayPlay(dirk)).isFalse();
        assertThat(ada.sends(world.group(world.telegram), "/play").text()).contains(PRIVATE);
    }

    @Test
    void anOutsiderTakesUpNothingButCanLearnTheirIdAndForget() {
        world.serveTable();
        approveWith(ada, ben);
        assertThat(dirk.sends("/join " + ada.sends("/invite").code()).text()).contains(PRIVATE);
        assertThat(dirk.sends("/find").text()).contains(PRIVATE);
        assertThat(dirk.searches("")).isNullOrEmpty();
        assertThat(OpenPage.at(world, dirk, "").denial()).contains(PRIVATE);
        Message inline = world.telegram.add(world.guestChat(world.telegram), null, ada.mentions(""));
        assertThat(refused(dirk, inline, "Accept")).contains(PRIVATE);

        OpenPage host = OpenPage.at(world, ada, "");
        host.taps("invite", "", "");
        host.invitationLink()
                .ifPresent(
                        link -> OpenPage.inBrowser(world, "k".repeat(32), link).visits("Kim"));
        assertThat(world.vitals().liveMatches()).isZero();
        ben.presses(inline, "Accept");
        assertThat(world.vitals().liveMatches()).isOne();

        for (Place chat : List.of(dirk.direct(), world.group(world.telegram))) {
            assertThat(dirk.sends(chat, "/owner").text())
                    .contains(dirk.person().id().id());
            Message question = dirk.sends(chat, "/forget");
            dirk.presses(question, question.buttons().get(0));
            assertThat(question.text()).startsWith("Done.");
        }
    }

    @Test
    void leavingTheirLastApprovedGroupEndsSomeonesPlay() {
        approveWith(ada, ben);
        Place other = world.group(world.telegram);
        owner("approve", other);
        ben.sends(other, "/help");
        Message card = againstBot(ben, "");
        world.deliver(new Event.Left(group, ben.person().id(), world.nextId()));
        assertThat(card.takes()).isNotEmpty();
        world.deliver(new Event.Left(other, ben.person().id(), world.nextId()));
        assertThat(card.result()).isNotEmpty();
        assertThat(mayPlay(ben)).isFalse();
    }

    @Test
    void withdrawingAnApprovalEndsWhatItsPeopleHaveGoingOnAndKeepsNoSighting() {
        world.serveTable();
        approveWith(ada, ben, cleo, dirk);
        Message card = match("");
        againstBot(dirk, "");
        OpenPage page = OpenPage.at(world, cleo, "");
        assertThat(owner("withdraw", group).text()).startsWith("Approval withdrawn");
        world.pass(2);
        assertThat(page.denial()).contains(PRIVATE);
        assertThat(world.vitals().liveMatches()).isZero();
        assertThat(world.rowsIn("sightings")).isZero();
        assertThat(OpenPage.at(world, cleo, "").denial()).contains(PRIVATE);
        assertThat(ada.sends(group, "/play").text()).contains(PRIVATE);
        assertThat(refused(ben, card, "Resign")).contains(PRIVATE);
    }

    @Test
    void aBlockedGroupAdmitsNobodyUntilThatIsLifted() {
        approveWith();
        match("");
        owner("block", group);
        assertThat(mayPlay(ada)).isFalse();
        assertThat(owner("approve", group).text()).startsWith("Unblock this group first");
        owner("unblock", group);
        assertThat(mayPlay(ada)).isTrue();
    }

    @Test
    void whenAnOpenBotGoesPrivateItsGroupsWaitInSilenceAndLoseNothing() {
        ada.sends(group, "/settings puzzle=on");
        Message card = match("fuse=30");
        int posted = world.messagesIn(group).size();
        goPrivate();
        world.pass(120);
        assertThat(mayPlay(ben)).isFalse();
        owner("approve", group);
        assertThat(mayPlay(ben)).isTrue();
        play(card, "A1");
        assertThat(card.turn()).contains("Ben");
        assertThat(world.messagesIn(group)).hasSize(posted);
    }

    @Test
    void dailyPostsAndTournamentsStaySilentUntilTheGroupIsApproved() {
        yan.sends(server, "/settings puzzle=on");
        Message cup = yan.sends(server, "/tournament in 2h weekly");
        Stream.of(yan, zoe, world.user(world.discord, "Xia")).forEach(entrant -> entrant.presses(cup, "Join"));
        int posted = world.messagesIn(server).size();
        goPrivate();
        IntStream.range(0, 50).forEach(hour -> world.skip(Duration.ofHours(1)));
        assertThat(world.messagesIn(server)).hasSize(posted);
        owner("approve", server);
        assertThat(yan.sends(server, "/top champions").text()).doesNotContain("Yan", "Zoe", "Xia");
        world.skip(Duration.ofDays(1));
        assertThat(world.latestIn(server).has("Solve")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTournamentThatIsRunningAtTheSwitchCrownsNobody(boolean onTelegram) {
        InMemoryPlatform network = onTelegram ? world.telegram : world.discord;
        Place chat = world.group(network);
        List<User> entrants = Stream.of("Uma", "Vic", "Wim", "Xia")
                .map(name -> world.user(network, name))
                .toList();
        Message cup = entrants.get(0).asAdmin(true).sends(chat, "/tournament");
        entrants.forEach(entrant -> join(entrant, cup));
        entrants.get(0).presses(cup, "Start");
        assertThat(world.vitals().liveMatches()).isEqualTo(2);
        goPrivate();
        IntStream.range(0, 50).forEach(hour -> world.skip(Duration.ofHours(1)));
        owner("approve", chat);
        world.idle(Duration.ofMinutes(30));
        assertThat(world.vitals().liveMatches()).isZero();
        assertThat(world.rowsIn("champions")).isZero();
        assertThat(world.everythingStored()).contains("SELECT \"state\" AS v FROM tournaments: stopped");
    }

    @Test
    void aPlannedTournamentThatTheSwitchCallsOffBlamesNoOutage() {
        Message cup = ada.sends(group, "/tournament in 2h");
        Stream.of(ada, ben, cleo).forEach(entrant -> join(entrant, cup));
        goPrivate();
        world.idle(Duration.ofMinutes(121));
        assertThat(world.latestIn(ben.direct()).text()).contains("I was not available in the group");
    }

    @Test
    void anOutsiderWhoForgetsLeavesNoTrace() {
        goPrivate();
        for (User member : List.of(ada, yan)) {
            Place chat = member == ada ? group : server;
            member.sends(chat, "/play");
            member.sends(chat, "/owner");
            Message question = member.sends(chat, "/forget");
            member.presses(question, question.buttons().get(0));
            assertThat(world.everythingStored())
                    .noneMatch(value -> value.endsWith(": " + member.name())
                            || value.contains(member.person().id().id()));
        }
        assertThat(Stream.of("counted_players", "daily_figures", "group_totals", "sightings"))
                .allMatch(table -> world.rowsIn(table) == 0);
    }

    @Test
    void anOutsidersIdIsNotApprovedAsIfItWereAGroup() {
        goPrivate();
        assertThat(olga.sends("/owner approve " + TypedId.of(ada.person().id())).text())
                .startsWith("Only a group");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void someoneWhoseIdWasApprovedByMistakeCanStillBeBlocked(boolean hasPlayed) {
        goPrivate();
        owner("approve", server);
        String id = " " + TypedId.of(zoe.person().id());
        olga.sends("/owner approve" + id);
        if (hasPlayed) {
            zoe.sends(server, "/help");
            againstBot(zoe, "");
        }
        olga.sends("/owner block" + id);
        assertThat(world.vitals().liveMatches()).isZero();
        assertThat(zoe.sends(server, "/play").text()).contains("has blocked you");
        olga.sends("/owner unblock" + id);
        assertThat(zoe.sends(server, "/help").text()).doesNotContain("has blocked you");
    }

    @Test
    void anOldLinkSignsNobodyUpInAnUnapprovedGroup() {
        Message cup = ada.asAdmin(true).sends(group, "/tournament in 2h");
        String join = olga.presses(cup, "Join").link();
        String notify = olga.presses(cup, "Notify me").link();
        goPrivate();
        for (String link : List.of(join, notify)) {
            assertThat(olga.follows(link).text()).isEqualTo("I cannot be used in that group at present.");
        }
        assertThat(world.rowsIn("entrants") + world.rowsIn("tournament_askers")).isZero();
    }

    @Test
    void theIdThatAGroupWasToldStillWorksAfterItsUpgrade() {
        goPrivate();
        ada.sends(group, "/help");
        Place upgraded = world.group(world.telegram);
        world.deliver(new Event.Moved(group, upgraded));
        assertThat(ada.sends(upgraded, "/help")).isNull();
        owner("approve", group);
        assertThat(match(ada, ben, upgraded, "").takes()).isNotEmpty();
    }

    @Test
    void theWaitingListIsBoundedAndDropsAGroupThatRemovesTheBot() {
        goPrivate();
        world.inStore(tx -> {
            for (int chat = 1; chat <= GroupRepository.MOST; chat++) {
                tx.write("INSERT INTO group_access VALUES ('telegram', ?, NULL, NULL, 0, 0, 0)", "-" + chat);
            }
            return true;
        });
        ada.sends(group, "/help");
        assertThat(world.rowsIn("group_access")).isEqualTo(GroupRepository.MOST);
        world.deliver(new Event.Removed(group));
        assertThat(world.rowsIn("group_access")).isEqualTo(GroupRepository.MOST - 1);
    }

    @Test
    void aSightingIsErasedByForgetAndAfterAYear() {
        approveWith(ada, ben);
        Message question = ada.sends("/forget");
        ada.presses(question, question.buttons().get(0));
        assertThat(world.rowsIn("sightings")).isOne();
        assertThat(mayPlay(ada)).isFalse();
        world.skip(Duration.ofDays(366));
        world.pass(1);
        assertThat(mayPlay(ben)).isFalse();
    }

    @Test
    void aPersonCannotBeApprovedAndAnOpenBotSaysThatApprovalsDoNotCountYet() {
        world.ownedBy(olga.person().id());
        againstBot(zoe, "");
        assertThat(olga.sends("/owner approve discord:" + zoe.person().id().id())
                        .text())
                .startsWith("Only a group");
        assertThat(owner("approve", group).text()).contains("LAST_STICK_ACCESS=approved");
        match("");
        owner("withdraw", group);
        assertThat(world.vitals().liveMatches()).isEqualTo(2);
        assertThat(world.rowsIn("sightings")).isZero();
    }
}
