package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.features.rush.RushAtTable;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.rules.nim.Move;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RushAtTheTableTest extends GameTestBase {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    @Test
    void aRunNeedsNoCardAndEndsWithItsMissesTheBestAndAgain() {
        RushPage rush = going(ada);
        IntStream.range(0, 2).forEach(answer -> answer(rush, true));
        assertThat(progress(rush).score()).isEqualTo("2 solved");
        List<Integer> missed = rush.rows();
        IntStream.range(0, 3).forEach(answer -> answer(rush, false));

        RushAtTable.Result result = progress(rush).result();
        assertThat(result.ending()).contains("third miss");
        assertThat(result.best()).contains("new best: 2");
        assertThat(result.misses()).hasSize(3);
        assertThat(result.misses().get(0).rows()).isEqualTo(missed);
        assertThat(result.misses().get(0).text()).contains(" from row ", "no winning move");
        assertThat(world.telegram.messages()).isEmpty();
        assertThat(rush.page().ask(rush.act("take", new Move.Take(0, 1)))).isEqualTo("That rush is over.");

        assertThat(rush.page().ask(rush.act("go"))).isEmpty();
        assertThat(progress(rush).solved()).isZero();
        assertThat(rush.rows()).hasSize(2);
        assertThat(ada.sends("/stats").text()).contains("Best rush: 2");
        assertThat(intro(ada).best()).contains("Your best: 2");
    }

    @Test
    void aSecondTapAResendOrAnImpossibleTakeAnswersNothing() {
        RushPage rush = going(ada);
        PageRequest first = rush.answer(true);
        PageRequest second = rush.answer(true);
        rush.page().ask(first);
        List<Integer> next = rush.rows();

        rush.page().ask(first);
        assertThat(rush.page().ask(second)).contains("earlier");
        for (Move.Take take : List.of(new Move.Take(0, 0), new Move.Take(-70, 1), new Move.Take(0, 9))) {
            assertThat(rush.page().ask(rush.act("take", take))).contains("not possible");
        }
        rush.page().ask(rush.go());
        assertThat(rush.rows()).isEqualTo(next);
        assertThat(progress(rush).solved()).isOne();
        assertThat(progress(rush).misses()).isZero();
    }

    @Test
    void aPositionIsTimedFromWhenItShowsAndAtMostASecondLateIfThePageNeverSaysSo() {
        RushPage rush = going(ada);
        world.pass(0.4);
        rush.page().ask(rush.act("shown"));
        world.pass(0.3);
        rush.page().ask(rush.act("shown"));
        world.pass(9.7);
        answer(rush, true);
        assertThat(left(rush)).isEqualTo(80_000);

        answer(rush, true);
        assertThat(left(rush)).as("no time is gained").isEqualTo(80_000);
        world.pass(21);
        rush.page().ask(rush.act("shown"));
        answer(rush, true);
        assertThat(left(rush)).isEqualTo(60_000);

        world.pass(62);
        assertThat(progress(rush).result().ending()).contains("Time is up");
    }

    @Test
    void closingThePageBuysNoTime() {
        RushPage rush = going(ada);
        List<Integer> seen = rush.rows();
        rush.page().leave();
        world.pass(41);

        RushPage back = at(ada, intro(ada).running());
        assertThat(back.rows()).isEqualTo(seen);
        answer(back, true);
        assertThat(left(back)).isEqualTo(50_000);

        back.page().leave();
        world.pass(52);
        assertThat(intro(ada).running()).isNull();
    }

    @Test
    void deletingTheCardBuysNoTimeEither() {
        RushPage rush = going(ada);
        Message card = ada.sends("/board");
        card.delete();
        world.telegram.lagBy(call -> Duration.ofSeconds(2));
        answer(rush, true);
        rush.page().leave();

        world.pass(92);
        assertThat(intro(ada).running()).isNull();
    }

    @Test
    void theChatsOutageNeitherHoldsUpNorSparesAPlayerAtTheTable() {
        RushPage rush = going(ada);
        ada.sends("/board");
        answer(rush, true);
        rush.page().ask(rush.act("shown"));
        world.telegram.goSilent();
        world.pass(40);
        answer(rush, true);
        assertThat(left(rush)).isEqualTo(50_000);

        world.pass(52);
        assertThat(progress(rush).result().ending()).contains("Time is up");
    }

    @Test
    void afterARestartTheRowsAreWithheldUntilThePageStartsTheClock() {
        RushPage rush = going(ada);
        answer(rush, true);
        List<Integer> seen = rush.rows();
        world.pass(30);
        world.restartAfter(Duration.ofMinutes(5));

        RushPage back = at(ada, intro(ada).running());
        world.pass(200);
        assertThat(back.scene().orElseThrow().stage()).isEqualTo(Scene.Stage.PREPARING);
        assertThat(back.rows()).isEmpty();
        back.page().ask(back.act("shown"));
        assertThat(back.rows()).isEqualTo(seen);
        world.pass(89);
        assertThat(progress(back).result()).isNull();
        world.pass(2);
        assertThat(progress(back).result().best()).contains("new best: 1");
    }

    @Test
    void aRunGoesFromTheChatToTheTableAndBack() {
        Message card = ada.sends("/rush");
        ada.presses(card, "Go");
        ada.presses(card, bestTake(card));
        assertThat(card.labels()).last().asString().contains("Table");

        RushPage rush = at(ada, OpenPage.idOn(card));
        assertThat(rush.rows()).isEqualTo(card.rows());
        answer(rush, true);
        world.pass(3);
        assertThat(card.text()).contains("2 solved");
        ada.presses(card, bestTake(card));
        assertThat(progress(rush).solved()).isEqualTo(3);
        assertThat(rush.rows()).isEqualTo(card.rows());

        IntStream.range(0, 3).forEach(answer -> answer(rush, false));
        world.pass(3);
        rush.page().ask(rush.go());
        world.pass(3);
        assertThat(card.text()).as("the result stays").contains("third miss");
        assertThat(ada.sends("/board").rows()).isEqualTo(rush.rows());
    }

    @Test
    void aPageThatOnlyListensIsSentNoRowsWhileTheCardIsOnItsWay() {
        Message card = ada.sends("/rush");
        ada.presses(card, "Go");
        RushPage hidden = at(ada, OpenPage.idOn(card));
        world.telegram.lagBy(call -> Duration.ofSeconds(4));
        ada.presses(card, bestTake(card));
        world.pass(3);
        assertThat(hidden.rows()).isEmpty();

        world.pass(2);
        assertThat(hidden.rows()).isEqualTo(card.rows());
    }

    @Test
    void tableLeavesTheCardBeforeItWouldCrowdOutATake() {
        Message card = zoe.sends(server, "/rush");
        zoe.presses(card, "Go");
        for (int solved = 0; solved < 30; solved++) {
            assertThat(card.labels().stream().anyMatch(label -> label.contains("Table")))
                    .isEqualTo(solved < 22);
            zoe.presses(card, bestTake(card));
        }
    }

    @Test
    void nobodyElseSeesARun() {
        String id = going(ada).scene().orElseThrow().id();

        assertThat(OpenPage.at(world, ben, id).isClosed()).isTrue();
        assertThat(OpenPage.anonymous(world, "en", "rush").isClosed()).isTrue();
    }

    @Test
    void aRunWithoutAChatEndsByItselfAndIsPurged() {
        RushPage rush = new RushPage(world, OpenPage.local(world, "en"));
        rush.page().ask(rush.go());
        world.pass(92);
        assertThat(progress(rush).result().ending()).contains("Time is up");
        going(ada);
        world.restart();

        world.skip(Duration.ofDays(3));
        world.pass(601);
        assertThat(world.rowsIn("rushes")).isZero();
    }

    private RushPage at(User user, String place) {
        return new RushPage(world, OpenPage.at(world, user, place));
    }

    private RushPage going(User user) {
        RushPage rush = at(user, "rush");
        rush.page().ask(rush.go());
        return rush;
    }

    private RushAtTable.Intro intro(User user) {
        return at(user, "rush")
                .page()
                .latest(SoloScreens.Rush.class)
                .orElseThrow()
                .intro();
    }

    private static void answer(RushPage rush, boolean right) {
        assertThat(rush.page().ask(rush.answer(right))).isEmpty();
    }

    private static RushAtTable.Progress progress(RushPage rush) {
        return rush.page().latest(SoloScreens.Run.class).orElseThrow().progress();
    }

    private static long left(RushPage rush) {
        return rush.scene().orElseThrow().turn().fuse().millis();
    }
}
