package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Scene;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.junit.jupiter.api.Test;

/** In a crowded group, Ada plays on a card in her direct message and Ben at the table alone. */
class WithoutACardTest extends GameTestBase {
    private Message adas;
    private OpenPage bens;

    @Test
    void closingThePageGetsAReminderAndThenTheForfeit() {
        begin("starts=rival");
        bens.leave();

        world.pass(130);
        assertThat(world.latestIn(group).notified()).containsExactly("Ben");
        world.skip(Duration.ofDays(1));
        assertThat(adas.result()).contains("Ada wins");
    }

    @Test
    void closingThePageBeforeADuelsRowsIsARatedLossToo() {
        begin("duel");
        bens.leave();
        world.pass(15);
        ada.presses(adas, "A1");

        world.skip(Duration.ofDays(1));

        assertThat(adas.text()).contains("Ada wins", "1016");
    }

    @Test
    void theFuseBurnsAtAnOpenPageWhateverItsOwnerDoesInTheChat() {
        begin("starts=rival fuse=12");
        ben.sends("/rules");
        bens.does("shown");

        world.pass(12.1);

        assertThat(bens.scene().turn().mover()).isEqualTo(0);
    }

    @Test
    void aLaterBoardWaitsForThePageAndAllowsForItsLag() {
        playFirstBoard();
        world.pass(5);
        assertThat(bens.scene().stage()).isEqualTo(Scene.Stage.PREPARING);
        bens.does("shown");
        world.pass(2);
        assertThat(ada.presses(adas, "A1").notice()).contains("noted");
        bens.does("shown");
        world.pass(1);

        bens.does("take A1");

        assertThat(bens.scene().caption().notes()).contains("⏱ Ben moved first, in 1.0 s.");
    }

    @Test
    void aPageThatStaysSilentHoldsNothingUpForLong() {
        playFirstBoard();
        world.pass(12);
        ada.presses(adas, "A1");

        world.pass(5);

        assertThat(adas.text()).contains("Ada moved first", "▶ Ben");
    }

    @Test
    void afterARestartTheNewRowsWaitForThePageToReconnect() {
        playFirstBoard();
        bens.does("shown");
        world.pass(2);
        List<Integer> first = adas.rows();

        world.restartAfter(Duration.ofSeconds(20));
        world.pass(4);
        assertThat(adas.isRacing()).isFalse();
        OpenPage.at(world, ben, bens.match()).does("shown");
        world.pass(2);

        assertThat(adas.isRacing()).isTrue();
        assertThat(adas.rows()).isNotEqualTo(first);
    }

    private void begin(String options) {
        world.serveTable();
        for (int i = 0; i < 3; i++) {
            world.user(world.telegram, "Pat").sends(group, "/play easy starts=me");
        }
        world.pace(false, true);
        world.pass(60);
        Message signpost = match(options);
        world.pass(10);
        adas = ada.follows(signpost.button("Play in direct messages").target());
        bens = OpenPage.at(world, ben, adas);
        ada.presses(adas, "Ready");
        world.pass(5);
        bens.does("ready");
        world.pass(2);
    }

    private void playFirstBoard() {
        begin("duel");
        bens.does("shown");
        while (!bens.scene().stage().equals(Scene.Stage.PREPARING)) {
            world.pass(2);
            if (Integer.valueOf(0).equals(bens.scene().turn().mover())) {
                ada.presses(adas, best());
            } else {
                bens.does("take " + best());
            }
        }
    }

    private String best() {
        return Solver.bestMoves(Position.opening(new Rows(adas.rows()), false), new Rules(false, false))
                .get(0)
                .code();
    }
}
