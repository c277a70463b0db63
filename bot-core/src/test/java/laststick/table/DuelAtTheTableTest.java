package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import laststick.GameTestBase;
import laststick.Message;
import laststick.platform.Outcome;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelAtTheTableTest extends GameTestBase {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    @Test
    void theBotWaitsFromWhenThePageShowsTheRows() {
        OpenPage page = OpenPage.local(world, "en");
        page.start("bot", "duel=on level=perfect");
        world.pass(10);
        assertThat(page.scene().nextRows()).isNull();

        page.does("shown");
        world.pass(10);
        assertThat(page.scene().stage()).isEqualTo(Scene.Stage.RACING);
        assertThat(page.scene().button(Scene.Role.AID)).isEmpty();

        page.does("shown");
        world.pass(3);
        assertThat(page.scene().caption().notes()).contains("⏱ Bot moved first, in 3.0 s.");
    }

    private Message readied(Message card) {
        List.of(ada, ben).forEach(player -> player.presses(card, "Ready"));
        return card;
    }

    @Test
    void aGroupsDuelWaitsUntilBothHaveHadTimeToOpenTheTable() {
        Message card = match("duel");
        ada.presses(card, "Ready");
        world.pass(60);
        OpenPage page = OpenPage.at(world, ben, card);
        assertThat(page.scene().nextRows()).isNull();
        assertThat(page.scene().caption().notes()).anyMatch(note -> note.startsWith("In a duel nobody"));

        page.does("ready");

        assertThat(page.scene().nextRows()).isEqualTo(card.rows());
    }

    @ParameterizedTest
    @ValueSource(strings = {"home", "hidden", "closed", "restart"})
    void theBotWaitsForAPlayerWhoHasLeftAndThenDealsNewRows(String how) {
        OpenPage page = OpenPage.local(world, "en");
        page.start("bot", "duel=on level=perfect");
        assertThat(page.scene().caption().notes()).contains("Be first to find the winning take.");
        page.does("shown");
        page.does("shown");
        String match = page.match();
        List<Integer> seen = page.scene().nextRows();

        switch (how) {
            case "home" -> page.open("");
            case "hidden" -> page.does("left");
            case "closed" -> page.leave();
            default -> world.restartAfter(Duration.ofSeconds(20));
        }
        world.pass(how.equals("restart") ? 60 : 2);
        OpenPage back = OpenPage.local(world, "en");
        back.open(match);
        world.pass(60);

        assertThat(back.scene().stage()).isEqualTo(Scene.Stage.PREPARING);
        back.does("shown");
        assertThat(back.scene().nextRows()).isNotNull().isNotEqualTo(seen);
    }

    @Test
    void theCardOfAPlayerWhoHasLeftTheTableAsksForReadyBetweenBoardsToo() {
        Message card = ada.sends("/duel level=novice");
        OpenPage page = OpenPage.at(world, ada, card);
        while (page.scene().boards().isEmpty() || !card.isRacing()) {
            page.does("take "
                    + Solver.bestMoves(Position.opening(new Rows(card.rows()), false), new Rules(false, false))
                            .get(0)
                            .code());
            world.pass(10);
        }
        List<Integer> seen = card.rows();

        page.leave();
        world.pass(60);
        world.restartAfter(Duration.ofSeconds(20));
        ada.presses(card, "Ready");

        assertThat(card.isRacing()).isTrue();
        assertThat(card.rows()).isNotEqualTo(seen);
        assertThat(OpenPage.at(world, ada, card).scene().boards()).hasSize(1);
    }

    @Test
    void aPageLeftOpenDoesNotStopARaceOnTheCard() {
        Message card = ada.sends("/duel level=perfect");
        OpenPage page = OpenPage.at(world, ada, card);
        ada.presses(card, "?");

        page.does("left");
        page.leave();
        world.pass(3);

        assertThat(card.text()).contains("Bot moved first");
    }

    @Test
    void aTakeAtTheTableRacesAPressOnTheCard() {
        Message card = readied(match("duel"));
        OpenPage page = OpenPage.at(world, ada, card);
        assertThat(page.scene().nextRows()).isEqualTo(card.rows());
        assertThat(page.does("lift A1")).isNotEmpty();
        PageRequest late = page.action("take A1", 0, page.step());

        ben.presses(card, "A1");

        assertThat(page.ask(late)).contains("beaten to it");
        assertThat(page.rows()).isEqualTo(card.rows());
    }

    @Test
    void thePageIsNoHeadStartOnASlowCard() {
        Message card = ada.sends(group, "/duel", ben);
        world.telegram.failWith(
                call -> call.card().text().plain().contains("⚡") ? new Outcome.Wait(Duration.ofSeconds(10)) : null);
        ben.presses(card, "Accept");
        readied(card);
        world.telegram.heal();
        OpenPage page = OpenPage.at(world, ada, card);
        page.does("shown");
        world.pass(3);
        assertThat(page.does("take A1")).contains("noted");

        world.pass(9);
        ben.presses(card, "A1");
        assertThat(card.text()).contains("Ben moved first, in 2.0 s.");
    }

    @Test
    void strangersSeeNoNameOrIdAtTheTableEither() {
        ada.sends("/find");
        OpenPage zoes = OpenPage.at(world, zoe, zoe.sends("/find"));
        OpenPage adas = OpenPage.at(world, ada, zoes.match());
        List.of(adas, zoes).forEach(page -> page.does("ready"));
        while (adas.scene().winner() == null) {
            boolean racing = adas.scene().stage().equals(Scene.Stage.RACING);
            Rows rows = new Rows(racing ? adas.scene().nextRows() : adas.rows());
            (racing || Integer.valueOf(0).equals(adas.scene().turn().mover()) ? adas : zoes)
                    .does("take "
                            + Solver.bestMoves(Position.opening(rows, false), new Rules(false, false))
                                    .get(0)
                                    .code());
        }
        adas.does("review");
        assertThat(adas.answer().review()).hasSize(2);

        assertThat(String.join(" ", adas.everythingSent()))
                .doesNotContain("Zoe", zoe.person().id().id());
        assertThat(String.join(" ", zoes.everythingSent()))
                .doesNotContain("Ada", ada.person().id().id());
    }

    @Test
    void aRestartDealsNewRowsWhenOnePlayerMayBeAtTheTable() {
        Message card = readied(match("duel"));
        OpenPage page = OpenPage.at(world, ada, card);
        List<Integer> first = card.rows();
        PageRequest resent = page.action("take A1", 0, page.step());

        world.restartAfter(Duration.ofSeconds(20));

        assertThat(OpenPage.at(world, ada, card).ask(resent)).contains("earlier turn");
        assertThat(card.isRacing()).isTrue();
        assertThat(card.rows()).isNotEqualTo(first);
    }

    @Test
    void thePageCannotWinARaceWhileTheSharedCardsPlatformIsDown() {
        Message card = match(yan, zoe, server, "duel");
        List.of(yan, zoe).forEach(player -> player.presses(card, "Ready"));
        OpenPage page = OpenPage.at(world, yan, card);
        world.discord.goDown();
        world.pass(10);

        assertThat(page.does("take A1")).contains("new rows");

        world.discord.heal();
        world.pass(60);
        assertThat(card.isRacing()).isTrue();
        assertThat(page.scene().nextRows()).isEqualTo(card.rows());
    }

    @Test
    void twoPlayersAtOneScreenKeepTheirRowsOverARestart() {
        OpenPage page = OpenPage.local(world, "en");
        page.start("two", "duel=on");
        page.does("shown");
        world.restartAfter(Duration.ofSeconds(20));

        OpenPage back = OpenPage.local(world, "en");
        back.open(page.match());
        assertThat(back.scene().nextRows()).isNotNull().isEqualTo(page.scene().nextRows());
        assertThat(back.does("take A1")).isEmpty();
    }
}
