package laststick.features.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.table.OpenPage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the match, the party and the rush get by being a {@link Game}. */
class EveryGameTest extends GameTestBase {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    @Test
    void boardAndResignReachARush() {
        Message first = ada.sends("/rush");
        ada.presses(first, "Go");
        ada.presses(first, bestTake(first));

        Message card = ada.sends("/board");
        assertThat(first.takes()).isEmpty();
        ada.presses(card, bestTake(card));
        ada.presses(ada.sends("/resign"), "Resign");

        assertThat(card.text()).contains("2 solved", "new best: 2");
        assertThat(ada.sends("/board").text()).contains("no match");
    }

    @Test
    void anUnansweredResignLeavesTheNextRushAlone() {
        Message card = ada.sends("/rush");
        ada.presses(card, "Go");
        Message question = ada.sends("/resign");
        world.pass(91);
        ada.presses(card, "Again");

        assertThat(refused(ada, question, "Resign")).contains("someone else");
        assertThat(card.takes()).isNotEmpty();
    }

    @Test
    void thePartysOwnQuestionsFromAnEarlierReleaseAreStillAnswered() {
        Message card = party();
        Message question = ben.sends(group, "/resign");
        String posted =
                "1:partyown:" + OpenPage.idOn(card) + ":7:" + ben.person().id().id() + " ";

        world.deliver(ben.press(question, posted + "stay"));
        assertThat(card.text()).doesNotContain("Out:");
        world.deliver(ben.press(question, posted + "board"));
        world.deliver(ben.press(question, posted + "leave"));

        assertThat(card.takes()).isEmpty();
        assertThat(world.latestIn(group).text()).contains("Out: Ben");
    }

    @Test
    void aPageActsInAPartyByTheSameSteps() {
        Message card = party();
        User mover = actor(card);
        OpenPage page = OpenPage.at(world, mover, card);
        assertThat(page.scene().seats()).hasSize(3);
        assertThat(page.rows()).isEqualTo(card.rows());

        assertThat(page.does("take A1")).isEmpty();

        assertThat(card.text()).contains(mover.name() + " took 1");
        assertThat(page.rows()).isEqualTo(card.rows());
        assertThat(page.does("take B1")).contains(actor(card).name());
    }

    @Test
    void aPageThatShowsTheTurnStartsTheClockWithoutTheCard() {
        Message card = party();
        User first = actor(card);
        List<OpenPage> pages = Stream.of(ada, ben, cleo)
                .map(player -> OpenPage.at(world, player, card))
                .toList();
        card.delete();

        pages.get(List.of(ada, ben, cleo).indexOf(first)).does("take A1");
        OpenPage next = pages.stream()
                .filter(page -> page.scene().turn().mover() == page.seat())
                .findFirst()
                .orElseThrow();
        List<Integer> rows = next.rows();
        world.pass(200);
        assertThat(next.rows()).isEqualTo(rows);
        next.does("shown");
        world.pass(31);

        assertThat(next.rows()).isNotEqualTo(rows);
    }

    private Message party() {
        Message card = ada.sends(group, "/party");
        ben.presses(card, "Join");
        cleo.presses(card, "Join");
        ada.presses(card, "Start");
        return card;
    }
}
