package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.World;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Personal links, the browsers that they sign in, and what everyone else gets. */
class SigningInTest extends GameTestBase {
    private static final String PHONE = "phone".repeat(6);
    private static final String LAPTOP = "laptop".repeat(6);

    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    private String linkFor(User user, Message card) {
        user.presses(card, "Table");
        Message reply = world.latestIn(card.place());
        assertThat(reply.isPrivate() || card.place().isDirect()).isTrue();
        return reply.buttons().get(0).target();
    }

    private static String homeLinkFor(User user) {
        return user.sends("/table").buttons().get(0).target();
    }

    private OpenPage open(String browser, String address) {
        return OpenPage.inBrowser(world, browser, address);
    }

    private static String nameOn(OpenPage page) {
        return page.latest(PageMessages.Home.class).orElseThrow().name();
    }

    private static String noticeOn(OpenPage page) {
        return page.latest(PageMessages.Notice.class)
                .map(PageMessages.Notice::text)
                .orElse("");
    }

    @Test
    void anOnlookersLinkIsPlainAndOnlyWatches() {
        Message card = match(yan, zoe, server, "");
        String link = linkFor(world.user(world.discord, "Xia"), card);
        OpenPage page = open(PHONE, link);

        assertThat(link).isEqualTo(World.TABLE + "?match=" + OpenPage.idOn(card));
        assertThat(world.rowsIn("sign_ins")).isZero();
        assertThat(page.scene().caption().notes()).anyMatch(note -> note.contains("press Table"));
        assertThat(List.of(page.open(""), page.start("bot", ""), page.does("resign"), page.does("take A1")))
                .allMatch(answer -> answer.contains("press Table"));
        assertThat(page.open(OpenPage.idOn(againstBot(zoe, "")))).contains("private");
        assertThat(page.latest(PageMessages.Home.class)).isEmpty();
        yan.presses(card, "D2");
        assertThat(page.rows()).containsExactly(1, 3, 5, 5);
    }

    @Test
    void aLinkSeatsTheFirstBrowserAndLetsAnyOtherWatch() {
        String link = linkFor(zoe, match(yan, zoe, server, ""));

        assertThat(open(PHONE, link).scene().own()).containsExactly(1);

        OpenPage other = open(LAPTOP, link);
        assertThat(other.plays()).isFalse();
        assertThat(noticeOn(other)).contains("has been used", "press Table");
        assertThat(open(LAPTOP, World.TABLE).denial()).contains("press Table");
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(PHONE) || value.contains(link.split("link=", -1)[1]));
    }

    @Test
    void aUsedLinkToAPrivateMatchOrToHomeShowsNothing() {
        for (String link : List.of(linkFor(zoe, zoe.sends("/play easy starts=me")), homeLinkFor(zoe))) {
            assertThat(open(PHONE, link).isClosed()).isFalse();

            OpenPage other = open(LAPTOP, link);
            assertThat(other.everythingSent()).singleElement().asString().contains("has been used");
        }
    }

    @Test
    void aBrowserThatMissedTheReplyOrOpensItsLinkAgainIsLetIn() {
        String link = homeLinkFor(zoe);
        OpenPage lost = OpenPage.arriving(world, PHONE, link);
        lost.leave();
        world.restart();

        OpenPage again = open(PHONE, link);

        assertThat(nameOn(again)).isEqualTo("Zoe");
        assertThat(noticeOn(again)).isEmpty();
    }

    @Test
    void ofTwoBrowsersInOneCommitOnlyTheFirstGetsIn() {
        String link = homeLinkFor(zoe);
        OpenPage first = OpenPage.arriving(world, PHONE, link);
        OpenPage second = open(LAPTOP, link);

        assertThat(nameOn(first)).isEqualTo("Zoe");
        assertThat(second.denial()).contains("has been used");
    }

    @Test
    void aLinkWithAnyCharacterChangedSignsNobodyIn() {
        String link = homeLinkFor(zoe);

        for (int at = link.indexOf('=') + 1; at < link.length(); at++) {
            String changed = link.substring(0, at) + (link.charAt(at) == '1' ? '2' : '1') + link.substring(at + 1);
            assertThat(open(PHONE, changed).denial()).contains("has been used");
        }
        assertThat(open("short", link).isClosed()).isTrue();
        assertThat(nameOn(open(PHONE, link))).isEqualTo("Zoe");
    }

    @Test
    void aLinkLastsADayAndABrowserThirty() {
        String used = homeLinkFor(zoe);
        String unused = homeLinkFor(zoe);
        world.restartAfter(Duration.ofHours(23));
        open(PHONE, used);
        world.clock.jump(Duration.ofHours(1));
        assertThat(open(LAPTOP, unused).denial()).contains("expired");

        world.restartAfter(Duration.ofDays(30).minusHours(2));
        OpenPage home = open(PHONE, World.TABLE);
        Message card = againstBot(zoe, "");
        OpenPage seat = open(PHONE, World.TABLE + "?match=" + OpenPage.idOn(card));
        assertThat(nameOn(home)).isEqualTo("Zoe");

        world.clock.jump(Duration.ofHours(1));
        zoe.presses(card, "A1");
        assertThat(seat.denial()).contains("signed out");
        assertThat(seat.step()).isZero();
        assertThat(home.start("bot", "")).contains("signed out");
        assertThat(open(PHONE, used).isClosed()).isTrue();
        world.clock.jump(Duration.ofDays(1));
        assertThat(world.rowsIn("sign_ins")).isZero();
    }

    @Test
    void aSignedInBrowserStaysItselfOnAWatchLinkAndOnSomeoneElsesUsedLink() {
        Message card = match(yan, zoe, server, "");
        String yans = linkFor(yan, card);
        open(LAPTOP, yans);
        open(PHONE, homeLinkFor(zoe));

        assertThat(open(PHONE, linkFor(world.user(world.discord, "Xia"), card))
                        .scene()
                        .own())
                .containsExactly(1);
        OpenPage page = open(PHONE, yans);
        assertThat(page.scene().own()).containsExactly(1);
        assertThat(noticeOn(page)).contains("still signed in as Zoe");
    }

    @Test
    void ownNewLinkIsUsedUpAndASecondPersonsTakesTheBrowserOver() {
        OpenPage firstTab = open(PHONE, homeLinkFor(zoe));
        String second = homeLinkFor(zoe);
        open(PHONE, second);
        assertThat(firstTab.isClosed()).isFalse();
        assertThat(open(LAPTOP, second).isClosed()).isTrue();

        OpenPage yans = open(PHONE, homeLinkFor(yan));

        assertThat(noticeOn(yans)).contains("now signed in as Yan");
        assertThat(firstTab.denial()).contains("signed out");
        assertThat(nameOn(open(PHONE, second))).isEqualTo("Yan");
        assertThat(world.rowsIn("sign_ins")).isOne();
    }

    @Test
    void signingOutClosesThatBrowsersTabsAndNoOthers() {
        String link = homeLinkFor(zoe);
        OpenPage tab = open(PHONE, link);
        OpenPage otherTab = open(PHONE, World.TABLE);
        OpenPage laptop = open(LAPTOP, homeLinkFor(zoe));

        assertThat(tab.signOut()).contains("signed out");

        assertThat(otherTab.denial()).contains("signed out");
        assertThat(open(PHONE, link).isClosed()).isTrue();
        assertThat(laptop.start("bot", "")).isEmpty();
    }

    @Test
    void forgetEndsLinksBrowsersAndPagesAndTakesTheNameOffTheRivals() {
        Message card = match(yan, zoe, server, "");
        OpenPage zoes = open(PHONE, linkFor(zoe, card));
        String unused = homeLinkFor(zoe);
        OpenPage yans = OpenPage.at(world, yan, card);

        Message question = zoe.sends("/forget");
        OpenPage justArriving = OpenPage.arriving(world, PHONE, World.TABLE);
        zoe.presses(question, question.buttons().get(0));

        assertThat(List.of(zoes, justArriving, open(PHONE, World.TABLE), open(LAPTOP, unused)))
                .allMatch(OpenPage::isClosed);
        assertThat(yans.scene().winner()).isEqualTo(0);
        assertThat(yans.scene().toString()).doesNotContain("Zoe");
        assertThat(world.everythingStored()).noneMatch(value -> value.contains("Zoe"));
    }

    @Test
    void onlyAPersonsLatestLinksAndBrowsersAreKept() {
        List<OpenPage> pages = new ArrayList<>();
        List<String> unused = new ArrayList<>();
        for (int n = 0; n <= SignIns.MOST_A_PERSON; n++) {
            world.pass(10);
            pages.add(open(PHONE + n, homeLinkFor(zoe)));
        }
        for (int n = 0; n <= SignIns.MOST_A_PERSON; n++) {
            world.pass(10);
            unused.add(homeLinkFor(zoe));
        }

        assertThat(pages).filteredOn(OpenPage::isClosed).containsExactly(pages.get(0));
        assertThat(world.rowsIn("sign_ins")).isEqualTo(2 * SignIns.MOST_A_PERSON);
        assertThat(open(LAPTOP, unused.get(0)).isClosed()).isTrue();
        assertThat(open(LAPTOP, unused.get(1)).isClosed()).isFalse();
    }

    @Test
    void madeUpKeysDoNotFillTheStoresQueue() {
        List<OpenPage> pages = IntStream.rangeClosed(0, TableModule.MOST_LOOKUPS)
                .mapToObj(n -> OpenPage.arriving(world, PHONE + n, World.TABLE))
                .toList();

        assertThat(pages).filteredOn(OpenPage::isClosed).containsExactly(pages.get(TableModule.MOST_LOOKUPS));
        assertThat(nameOn(OpenPage.at(world, ada, ""))).isEqualTo("Ada");
        assertThat(nameOn(open(LAPTOP, homeLinkFor(zoe)))).isEqualTo("Zoe");
    }

    @Test
    void onlookersAndPlayersHavePlacesOfTheirOwn() {
        world.pace(false, false);
        String watch = World.TABLE + "?match=" + OpenPage.idOn(match(yan, zoe, server, ""));
        List<OpenPage> onlookers = Stream.generate(() -> open(null, watch))
                .limit(ViewerIndex.MOST_ANONYMOUS)
                .toList();
        assertThat(open(null, watch).denial()).contains("Every table is taken");

        List<OpenPage> players = IntStream.range(0, ViewerIndex.MOST_SIGNED_IN / 10)
                .mapToObj(n -> world.user(world.telegram, "Player " + n))
                .flatMap(user ->
                        Stream.generate(() -> OpenPage.at(world, user, "")).limit(10))
                .toList();

        assertThat(Stream.concat(onlookers.stream(), players.stream())).noneMatch(OpenPage::isClosed);
        assertThat(OpenPage.at(world, ada, "").denial()).contains("Every table is taken");
        players.get(0).leave();
        assertThat(OpenPage.at(world, ada, "").isClosed()).isFalse();
    }
}
