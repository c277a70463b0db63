package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.Outsiders;
import laststick.World;
import laststick.platform.Outcome;
import laststick.platform.PageRequest;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** People with no account, who come by an invitation's link. */
class VisitorsTest extends GameTestBase {
    private static final String KEY = "kim".repeat(8);
    private static final String OTHER_KEY = "lou".repeat(8);

    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    static String linkOn(Message card) {
        return card.text()
                .lines()
                .filter(line -> line.startsWith(World.TABLE))
                .findFirst()
                .orElseThrow();
    }

    private String invitation(String options) {
        return linkOn(ada.sends("/invite starts=me fuse=off boards=1 " + options));
    }

    private OpenPage visit(String link, String name) {
        OpenPage page = OpenPage.inBrowser(world, KEY, link);
        assertThat(page.visits(name)).isEmpty();
        return page;
    }

    private static Visits.Invited invitedOn(OpenPage page) {
        return page.latest(Visits.Invited.class).orElseThrow();
    }

    private String refusalOf(String link) {
        OpenPage page = OpenPage.inBrowser(world, OTHER_KEY, link);
        assertThat(page.visits("Lou")).isNotEmpty();
        return invitedOn(page).refusal();
    }

    private void assertNothingIsStoredOf(String name) {
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(name) || value.contains(PersonId.VISITOR));
    }

    @Test
    void whereVisitorsAreOffALinkAsksForAnAccountAndStillSeatsAMember() {
        world.admit(new Outsiders(true, false, false));
        assertThat(ada.sends("/invite").text()).doesNotContain(World.TABLE);
        OpenPage host = OpenPage.at(world, ada, "");
        host.taps("invite", "", "");
        String link = host.invitationLink().orElseThrow();

        OpenPage page = OpenPage.inBrowser(world, KEY, link);
        assertThat(invitedOn(page).refusal()).contains("need a Telegram or Discord account");
        assertThat(page.visits("Kim")).contains("takes no visitors");
        assertNothingIsStoredOf("Kim");

        assertThat(ben.sends("/join " + invitedOn(page).code()).text()).contains("Ada", "Ben");
    }

    @Test
    void aVisitorPlaysAgainstACardKeepsTheSeatAndEarnsNobodyAnything() {
        String link = invitation("rows=6-6 pass=off");
        OpenPage page = OpenPage.inBrowser(world, KEY, link);
        assertThat(invitedOn(page).host()).isEqualTo("Ada");
        assertThat(page.visits(" \u200b")).contains("Type a name");
        assertThat(page.visits("Kim")).isEmpty();
        PageRequest join = page.lastRequest();
        Message card = world.latestIn(ada.direct());
        assertThat(card.text()).contains("👤 Kim (visitor)");
        ada.presses(card, "Ready");
        page.does("ready");
        ada.presses(card, "A6");

        world.restart();
        page = OpenPage.inBrowser(world, KEY, link);
        assertThat(page.ask(join)).isEmpty();
        assertThat(page.rows()).containsExactly(0, 6);
        assertThat(page.does("take B6")).isEmpty();
        assertThat(card.result()).contains("Ada");
        assertThat(world.rowsIn("records")).isZero();
        assertThat(ada.sends("/history").text()).contains("👤 Kim (visitor)");

        page.does("review");
        assertThat(page.answer().review()).hasSize(1);
        page.does("rematch");
        ada.presses(card, "Rematch");
        assertThat(page.scene().stage()).isEqualTo(Scene.Stage.CHOOSING);
    }

    @Test
    void aNameIsBoundedAndAlwaysMarked() {
        assertThat(visit(invitation(""), "Ada").scene().seats())
                .extracting(Scene.Participant::name)
                .containsExactly("Ada", "👤 Ada (visitor)");
        assertThat(invitedOn(OpenPage.inBrowser(world, KEY, invitation(""))).name())
                .isEqualTo("Ada");
        assertThat(visit(invitation(""), "\u202eBot\n" + "x".repeat(5000))
                        .scene()
                        .seats()
                        .get(1)
                        .name())
                .isEqualTo("👤 Bot " + "x".repeat(15) + "… (visitor)");
        assertThat(world.rowsIn("sign_ins")).isOne();
    }

    @Test
    void aVisitorHasAScreenOfTheirOwnAndNothingElse() {
        OpenPage page = visit(invitation(""), "Kim");
        String match = page.match();
        page.open("");
        assertThat(page.latest(PageMessages.Home.class)).isEmpty();
        assertThat(page.latest(Visits.Visitor.class).orElseThrow().matches())
                .extracting(PageMessages.Entry::id)
                .containsExactly(match);

        assertThat(page.start("bot", "")).contains("only the games that they are invited to");
        for (String type : List.of("invite", "join", "find", "accept", "name")) {
            assertThat(page.taps(type, "", "")).contains("only the games that they are invited to");
        }
        assertThat(page.open("join")).contains("private");
        assertThat(page.open(OpenPage.idOn(againstBot(ben, "")))).contains("private");
    }

    @Test
    void aLinkThatLeadsNowhereSaysWhyAndStoresNobody() {
        Message cancelled = ada.sends("/invite");
        String link = linkOn(cancelled);
        ada.presses(cancelled, "Cancel");
        assertThat(refusalOf(link)).contains("cancelled");

        link = invitation("");
        ben.sends("/join " + link);
        assertThat(refusalOf(link)).contains("used already");

        link = invitation("");
        assertThat(refusalOf(link.substring(0, link.length() - 1))).contains("not valid");
        IntStream.range(0, 4).forEach(i -> againstBot(ada, ""));
        assertThat(OpenPage.inBrowser(world, OTHER_KEY, link).visits("Lou")).contains("Ada is in 5 matches");
        world.skip(Duration.ofHours(25));
        world.pass(10);
        assertThat(refusalOf(link)).contains("expired");
        assertNothingIsStoredOf("Lou");
    }

    @Test
    void aStrangerGainsNothingByGuessingCodesAndLocksNobodyOut() {
        String link = invitation("");
        String code = link.substring(link.length() - 8);
        for (int guess = 0; guess < 20; guess++) {
            assertThat(refusalOf(World.TABLE + "#join=%08d%s".formatted(guess, code)))
                    .contains("not valid");
        }
        assertThat(refusalOf(World.TABLE + "#join=" + code)).contains("not valid");
        assertThat(OpenPage.inBrowser(world, OTHER_KEY, link).taps("join", "", code))
                .contains("Open the table from the bot");
        assertThat(visit(link, "Kim").plays()).isTrue();
    }

    @Test
    void aVisitorNeverGetsIntoAGroup() {
        OpenPage page = visit(linkOn(ada.sends(group, "/invite")), "Kim");
        assertThat(OpenPage.idOn(world.latestIn(ada.direct()))).isEqualTo(page.match());
        assertThat(ada.sends(group, "/board").text()).contains("not in a group");
        assertThat(world.messagesIn(group)).noneMatch(message -> message.text().contains("Kim"));
    }

    @Test
    void theMatchGoesOnIfTheHostCannotBeWrittenTo() {
        OpenPage host = OpenPage.at(world, yan, "");
        host.taps("invite", "", "");
        world.discord.failWith(call -> new Outcome.Unreachable("closed"));
        OpenPage page = visit(
                host.latest(FriendScreens.Invite.class).orElseThrow().link().address(), "Kim");
        world.pass(30);
        host.does("ready");
        page.does("ready");
        assertThat(page.scene().stage()).isEqualTo(Scene.Stage.PLAYING);
        world.takeLog();
    }

    @Test
    void visitorsCannotTakeEveryPlaceFromMembers() {
        List<OpenPage> pages = new ArrayList<>();
        for (int visitor = 0; pages.size() <= ViewerIndex.MOST_VISITING; visitor++) {
            String key = KEY + visitor;
            OpenPage first = OpenPage.inBrowser(world, key, invitation(""));
            first.visits("Kim");
            pages.add(first);
            if (!first.isClosed()) {
                first.does("resign");
                IntStream.range(1, 10).forEach(tab -> pages.add(OpenPage.inBrowser(world, key, World.TABLE)));
            }
        }
        assertThat(pages).filteredOn(OpenPage::isClosed).singleElement().isSameAs(pages.get(ViewerIndex.MOST_VISITING));
        assertThat(OpenPage.at(world, ben, "").isClosed()).isFalse();
        pages.get(0).leave();
        assertThat(OpenPage.inBrowser(world, KEY + 0, World.TABLE).isClosed()).isFalse();
    }

    @Test
    void aVisitorErasesThemselves() {
        OpenPage page = visit(invitation(""), "Kim");
        assertThat(page.signOut()).contains("erased");
        assertThat(world.latestIn(ada.direct()).text()).doesNotContain("Kim");
        assertNothingIsStoredOf("Kim");
        assertThat(OpenPage.inBrowser(world, KEY, World.TABLE).isClosed()).isTrue();
    }

    @Test
    void aVisitorIsErasedThirtyDaysAfterTheirLastGame() {
        OpenPage page = visit(invitation(""), "Kim");
        world.skip(Duration.ofHours(20));
        page.does("resign");
        world.skip(Duration.ofDays(30).minusHours(1));
        world.idle(Duration.ofMinutes(11));
        assertThat(OpenPage.inBrowser(world, KEY, World.TABLE).isClosed()).isFalse();

        world.skip(Duration.ofHours(1));
        world.idle(Duration.ofMinutes(11));
        assertThat(page.denial()).contains("erased");
        assertNothingIsStoredOf("Kim");
    }

    @Test
    void aVisitorWhoseBrowserAMemberHasTakenOverIsErasedAllTheSame() {
        visit(invitation(""), "Kim").does("resign");
        OpenPage member = OpenPage.inBrowser(
                world, KEY, yan.sends("/table").buttons().get(0).target());
        assertThat(member.latest(PageMessages.Home.class).orElseThrow().name()).isEqualTo("Yan");
        assertThat(world.rowsIn("sign_ins")).isEqualTo(2);
        world.skip(Duration.ofDays(30));
        world.idle(Duration.ofMinutes(11));
        assertNothingIsStoredOf("Kim");
    }
}
