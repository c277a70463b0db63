package laststick.table;

import static laststick.table.PartyPages.firstRow;
import static laststick.table.PartyPages.idOn;
import static laststick.table.PartyPages.presses;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.features.party.TableParties;
import laststick.platform.Place;
import laststick.platform.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PartyAtTheTableTest extends GameTestBase {
    @BeforeEach
    void serve() {
        world.serveTable();
    }

    @Test
    void aGroupsPartyIsPlayedAtTheTableAndOnItsCard() {
        Message card = ada.sends(group, "/party");
        assertThat(card.has("Table")).isTrue();
        OpenPage adas = OpenPage.at(world, ada, card);
        OpenPage onlooker = OpenPage.at(world, dirk, card);
        ben.presses(card, "Join");
        assertThat(presses(adas, "start")).contains("at least 3");
        cleo.presses(card, "Join");
        assertThat(presses(onlooker, "start")).isEqualTo("You are not playing in this party.");
        assertThat(signUp(adas).code()).isNull();
        assertThat(signUp(adas).seats()).hasSize(3).allMatch(seat -> seat.removal() == null);
        world.pass(70);
        presses(adas, "start");
        assertThat(world.latestIn(group).notified()).containsExactly("Ben", "Cleo");
        assertThat(card.has("Table")).isTrue();

        OpenPage first = OpenPage.at(world, actor(card), card);
        first.does("lift A1");
        assertThat(onlooker.scene().turn().lift()).isEqualTo(new Scene.Pick(0, 1));
        first.does("take A1");
        actor(card).presses(card, "B1");
        world.restart();

        OpenPage again = OpenPage.at(world, ada, card);
        assertThat(again.rows()).isEqualTo(card.rows());
        assertThat(again.scene().boards().get(0).moves())
                .extracting(Scene.Played::row)
                .containsExactly(0, 1);
    }

    @Test
    void theGroupsRulesHoldAtTheTableAndNewPartyOpensACardThere() {
        Message card = ben.sends(group, "/party");
        OpenPage bens = OpenPage.at(world, ben, card);
        presses(bens, "bot");
        presses(bens, "bot");
        ada.sends(group, "/settings bots=off");
        assertThat(presses(bens, "bot")).isEqualTo("Bot matches are off in this group.");
        assertThat(presses(bens, "start")).isEqualTo("Bot matches are off in this group.");
        assertThat(signUp(bens).seats()).hasSize(3);
        ada.sends(group, "/settings bots=on");
        presses(bens, "start");
        playOut(List.of(bens));
        assertThat(card.result()).isNotEmpty();

        bens.taps("party", idOn(bens), "");

        assertThat(OpenPage.idOn(world.latestIn(group))).isEqualTo(idOn(bens)).isNotEqualTo(OpenPage.idOn(card));
    }

    @Test
    void theCardFollowsAsThereIsRoomWhileAllAreAtTheTable() {
        world.pace(/* flourishes= */ false, /* throttle= */ true);
        Message card = groupsParty();
        List<OpenPage> pages = Stream.of(ada, ben, cleo)
                .map(user -> OpenPage.at(world, user, card))
                .toList();
        world.pass(5);
        int before = world.telegram.calls().size();
        for (int move = 0; move < 14; move++) {
            OpenPage mover = moverOf(pages);
            assertThat(mover.does("take " + firstRow(mover).charAt(0) + "1")).isEmpty();
            world.pass(0.5);
        }
        assertThat(world.telegram.calls().size() - before).isLessThan(7);
        world.pass(25);
        assertThat(card.rows()).isEqualTo(pages.get(0).rows());
    }

    @Test
    void aPartyStoredWithoutItsTakesGoesOnFromItsRows() {
        Message card = groupsParty();
        actor(card).presses(card, "A1");
        world.inStore(tx -> tx.update("UPDATE parties SET boards = NULL"));
        world.restart();

        OpenPage page = OpenPage.at(world, actor(card), card);
        assertThat(page.rows()).isEqualTo(card.rows());
        page.does("take B1");

        assertThat(page.rows()).isEqualTo(card.rows());
        assertThat(page.scene().boards().get(0).moves()).hasSize(1);
    }

    @Test
    void homeListsAPartyAndForgetTakesTheNameOffOpenPages() {
        Message card = groupsParty();
        OpenPage home = OpenPage.at(world, actor(card), "");
        PageMessages.Entry entry =
                home.latest(PageMessages.Home.class).orElseThrow().matches().get(0);
        assertThat(entry.title()).contains("Party");
        assertThat(entry.awaits()).isEqualTo("turn");

        OpenPage adas = OpenPage.at(world, ada, card);
        ben.presses(card, "Leave");
        cleo.presses(card, "Leave");
        world.pass(60);
        assertThat(adas.scene().toString()).contains("Ben");
        ben.presses(ben.sends("/forget"), "Erase everything");

        assertThat(adas.scene().toString()).doesNotContain("Ben");
    }

    @Test
    void anyMixOfPeopleAndBotsFillsTheSeatsAndPlaysAgainWithoutTheLink() {
        OpenPage adas = hosting(ada);
        String id = idOn(adas);
        adas.open("");
        adas.taps("party", "", "");
        assertThat(idOn(adas)).isEqualTo(id);
        presses(adas, "bot");
        OpenPage eves = visiting(adas, "Eve");
        assertThat(yan.sends("/join " + signUp(adas).code()).has("Table")).isTrue();
        assertThat(yan.sends("/board").text()).contains("played at the table");
        assertThat(presses(eves, "start")).contains("Only Ada");
        presses(adas, "start");
        assertThat(world.latestIn(Place.directWith(yan.person().id())).text()).contains("has begun");
        OpenPage yans = OpenPage.at(world, yan, id);
        assertThat(ben.sends("/join " + codeOf(id)).text()).contains("has begun");

        playOut(List.of(adas, eves, yans));

        assertThat(eves.scene().seats()).extracting(Scene.Participant::place).containsExactlyInAnyOrder(1, 2, 3, 4);
        assertThat(eves.scene().boards()).hasSize(3);
        assertThat(ada.sends("/stats").text()).doesNotContain("Parties");
        assertThat(eves.taps("party", id, "")).contains("visitor cannot");
        assertThat(OpenPage.at(world, ben, "").taps("party", id, "")).contains("not playing");
        yans.taps("party", id, "");
        assertThat(signUp(yans).seats()).hasSize(4);
        assertThat(signUp(yans).score()).contains("Wins so far", "Ada", "Eve", "Bot", " 1 · ");
        assertThat(eves.scene().caption().notes()).anyMatch(note -> note.contains("A new party is open"));
        eves.taps("party", id, "");
        adas.taps("party", id, "");
        assertThat(signUp(yans).seats()).hasSize(4);
        assertThat(idOn(eves)).isEqualTo(idOn(yans)).isNotEqualTo(id);
        assertThat(signUp(adas).actions()).containsExactly("leave", "start");
        presses(eves, "leave");
        assertThat(presses(adas, "start")).isEmpty();
        assertThat(adas.scene().seats()).hasSize(3);
    }

    @Test
    void someoneWhomTheHostRemovesCannotComeBack() {
        OpenPage adas = hosting(ada);
        String code = signUp(adas).code();
        OpenPage eves = visiting(adas, "Eve");
        ben.sends("/join " + code);
        List<TableParties.Seat> seats = signUp(adas).seats();
        assertThat(presses(eves, seats.get(2).removal())).contains("Only Ada");

        presses(adas, seats.get(1).removal());
        assertThat(presses(adas, seats.get(1).removal())).contains("left already");
        presses(adas, seats.get(2).removal());
        world.restart();

        assertThat(eves.latest(PageMessages.Notice.class).orElseThrow().text()).contains("no longer have a seat");
        assertThat(ben.sends("/join " + code).text()).contains("removed you");
        OpenPage back = OpenPage.inBrowser(world, keyOf("Eve"), linkOn(adas));
        assertThat(back.everythingSent().toString()).contains("removed you");
        assertThat(signUp(OpenPage.at(world, ada, idOn(adas))).seats()).hasSize(1);
    }

    @Test
    void aSignUpIsPrivateHoldsSixAndLapses() {
        OpenPage adas = hosting(ada);
        String code = signUp(adas).code();
        assertThat(OpenPage.at(world, ben, idOn(adas)).denial()).contains("private");
        Stream.of(ben, cleo, dirk, yan, zoe).forEach(user -> user.sends("/join " + code));
        assertThat(world.user(world.discord, "Xia").sends("/join " + code).text())
                .contains("full");
        zoe.presses(zoe.sends("/resign"), "Resign");
        assertThat(signUp(adas).seats()).hasSize(5);

        world.pass(590);
        assertThat(signUp(OpenPage.at(world, ada, idOn(adas))).leftMillis()).isBetween(1L, 10_000L);
        world.pass(11);

        assertThat(signUp(adas).note()).contains("fizzled out");
        assertThat(zoe.sends("/join " + code).text()).contains("is over");
    }

    @Test
    void aPhoneThatSleepsHoldsTheOthersUpForTwoTurnsAtMost() {
        List<OpenPage> pages = started(ada, ben, cleo);
        OpenPage asleep = moverOf(pages);
        int seat = asleep.seat();
        asleep.leave();
        List<OpenPage> awake = pages.stream().filter(page -> page != asleep).toList();
        Scene.Played burnt = null;

        for (int turn = 0; turn < 2; turn++) {
            world.pass(39);
            assertThat(awake.get(0).scene().turn().mover()).isEqualTo(seat);
            world.pass(2);
            burnt = awake.get(0).scene().boards().get(0).moves().get(0);
            IntStream.range(0, 2)
                    .forEach(move ->
                            moverOf(awake).does("take " + firstRow(awake.get(0)).charAt(0) + "1"));
        }

        assertThat(burnt.byFuse()).isTrue();
        assertThat(awake.get(0).scene().seats().get(seat).place()).isEqualTo(3);
    }

    @Test
    void aBurntFuseTakesTheLiftedSticks() {
        List<OpenPage> pages = started(ada, ben, cleo);
        OpenPage mover = moverOf(pages);
        int count = mover.rows().get(0);
        assertThat(mover.does("lift A20")).contains("not possible");
        mover.does("shown");
        mover.does("lift A" + count);

        world.pass(30.1);

        assertThat(mover.scene().boards().get(0).moves())
                .containsExactly(new Scene.Played(0, count, mover.seat(), true));
    }

    @Test
    void withNobodyThereItWaitsEvenThroughARestartAndThenCloses() {
        String id = idOn(started(ada, ben, cleo).get(0));
        world.pass(20);
        world.restartAfter(Duration.ofMinutes(5));
        world.pass(600);

        OpenPage page = OpenPage.at(world, ada, id);
        assertThat(page.scene().boards().get(0).moves()).isEmpty();
        OpenPage other = OpenPage.at(world, ben, id);
        world.pass(41);
        assertThat(page.scene().boards().get(0).moves()).hasSize(1);
        page.leave();
        other.leave();
        world.skip(Duration.ofHours(2));
        world.pass(60);

        assertThat(OpenPage.at(world, ada, id).scene().caption().notes()).containsExactly("⌛ This party fizzled out.");
    }

    private Message groupsParty() {
        Message card = ada.sends(group, "/party");
        ben.presses(card, "Join");
        cleo.presses(card, "Join");
        world.pass(10);
        ada.presses(card, "Start");
        world.pass(5);
        return card;
    }

    private OpenPage hosting(User user) {
        OpenPage page = OpenPage.at(world, user, "");
        page.taps("party", "", "");
        return page;
    }

    private List<OpenPage> started(User host, User... others) {
        OpenPage hosts = hosting(host);
        Stream.of(others).forEach(user -> user.sends("/join " + signUp(hosts).code()));
        presses(hosts, "start");
        return Stream.concat(Stream.of(hosts), Stream.of(others).map(user -> OpenPage.at(world, user, idOn(hosts))))
                .toList();
    }

    private OpenPage visiting(OpenPage host, String name) {
        OpenPage page = OpenPage.inBrowser(world, keyOf(name), linkOn(host));
        page.visits(name);
        return page;
    }

    private static String keyOf(String name) {
        return name.repeat(10);
    }

    private static String linkOn(OpenPage page) {
        return page.latest(PartyScreens.Signup.class).orElseThrow().link().address();
    }

    private String codeOf(String id) {
        return world.inStore(tx -> tx.first("SELECT code FROM parties WHERE id = ?", row -> row.text("code"), id))
                .orElseThrow();
    }

    private static TableParties.SignUp signUp(OpenPage page) {
        return PartyPages.signUpOn(page).orElseThrow();
    }

    private static OpenPage moverOf(List<OpenPage> pages) {
        return pages.stream()
                .filter(page -> page.scene().own().contains(page.scene().turn().mover()))
                .findFirst()
                .orElseThrow();
    }

    private static void playOut(List<OpenPage> pages) {
        while (pages.get(0).scene().stage() != Scene.Stage.OVER) {
            OpenPage mover = moverOf(pages);
            assertThat(mover.does("take " + firstRow(mover))).isEmpty();
        }
    }
}
