package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.features.review.MoveVerdict;
import laststick.platform.Button;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** One match, played at the table and on its card. */
class AtTheTableTest extends GameTestBase {
    @BeforeEach
    void serveTheTable() {
        world.serveTable();
    }

    private OpenPage page(User user, Message card) {
        return OpenPage.at(world, user, card);
    }

    @Test
    void eitherPlayerMovesInEitherPlaceAndEveryoneSeesIt() {
        Message card = match("");
        OpenPage adas = page(ada, card);
        OpenPage cleos = page(cleo, card);

        adas.does("lift D3");
        assertThat(cleos.scene().turn().lift()).isEqualTo(new Scene.Pick(3, 3));
        assertThat(card.text()).contains("3 lifted from D");
        adas.does("take D3");
        assertThat(card.rows()).containsExactly(1, 3, 5, 4);
        ben.presses(card, "B2");

        assertThat(adas.rows()).isEqualTo(cleos.rows()).containsExactly(1, 1, 5, 4);
        assertThat(adas.offers()).containsExactly("pass", "resign");
        assertThat(cleos.offers()).isEmpty();
    }

    @Test
    void whatCannotCountChangesNothingAndSaysWhy() {
        Message card = match("");
        OpenPage adas = page(ada, card);
        OpenPage bens = page(ben, card);

        assertThat(bens.does("take A1")).isEqualTo("It is Ada's turn.");
        assertThat(bens.answer().done()).isFalse();
        assertThat(bens.ask(bens.action("take A1", 0, 0))).isEqualTo("That seat is not yours.");
        assertThat(page(cleo, card).does("resign")).isEqualTo("That seat is not yours.");
        assertThat(adas.ask(adas.action("take A1", 0, 7))).contains("earlier turn");
        assertThat(List.of("take A2", "take E1", "take A0", "lift A9"))
                .allMatch(action -> adas.does(action).contains("take is not possible"));
        assertThat(List.of("hint", "undo", "claim", "rematch", "help", "back", "dance", "again"))
                .allMatch(action -> adas.does(action).contains("not available"));
        assertThat(card.rows()).containsExactly(1, 3, 5, 7);
        assertThat(adas.step()).isZero();
    }

    @Test
    void aCardsButtonCannotPassForAPage() {
        Message card = match("");

        assertThat(refused(ada, card, new Button("?", "1:page::0:", Button.Style.PLAIN)))
                .contains("no longer works");
    }

    @Test
    void aResentRequestCountsOnceAndGetsTheSameAnswer() {
        OpenPage page = OpenPage.at(world, ada, "");
        page.start("bot", "starts=me level=perfect last=wins rows=3-4-5");
        String match = page.match();

        OpenPage again = OpenPage.at(world, ada, "");
        again.ask(page.lastRequest());
        assertThat(again.match()).isEqualTo(match);
        String hint = again.does("hint");
        assertThat(again.ask(again.lastRequest())).isEqualTo(hint).contains("A2", "40");

        world.restart();
        OpenPage later = OpenPage.at(world, ada, "");
        later.ask(page.lastRequest());
        assertThat(later.answer().done()).isTrue();
        assertThat(world.rowsIn("matches")).isOne();
    }

    @Test
    void aMoveThatIsNotSavedIsNotShown() {
        Message card = match("");
        OpenPage adas = page(ada, card);
        OpenPage bens = page(ben, card);

        world.database.failCommitsWhen(() -> true);
        assertThat(adas.does("take A1")).containsAnyOf("did not count", "could not confirm");
        assertThat(adas.answer().done()).isFalse();
        assertThat(bens.rows()).containsExactly(1, 3, 5, 7);

        world.database.failCommitsWhen(() -> false);
        adas.does("take B1");
        assertThat(bens.rows()).containsExactly(1, 2, 5, 7);
    }

    @Test
    void aPageThatOpensAMatchInTheSameCommitAsAMoveShowsThatMove() {
        Message card = match("");
        OpenPage cleos = OpenPage.at(world, cleo, "");

        cleos.submit(new PageRequest("open", "1", OpenPage.idOn(card), 0, 0, "", 0, 0, "", Map.of()));
        world.deliver(ada.press(card, card.button("C2").target()));

        assertThat(cleos.rows()).containsExactly(1, 3, 3, 7);
    }

    @Test
    void aHintIsForItsBuyerAlone() {
        Message card = ada.sends(group, "/play perfect starts=me last=wins rows=3-4-5");
        OpenPage adas = page(ada, card);
        OpenPage cleos = page(cleo, card);

        adas.does("hint");

        assertThat(adas.scene().turn().hint()).isEqualTo(new Scene.Pick(0, 2));
        assertThat(cleos.seesAHint()).isFalse();
        assertThat(card.history()).hasSize(1);
    }

    @Test
    void movesWaitForNoAllowanceAndTheCardStillShowsTheResult() {
        world.pace(true, true);
        Message card = match("boards=1 pass=off");
        world.pass(60);
        List<OpenPage> pages = List.of(page(ada, card), page(ben, card));
        int editsBefore = card.history().size();

        for (int move = 0; move < 16; move++) {
            OpenPage mover = pages.get(move % 2);
            char row = (char) ('A'
                    + IntStream.range(0, 4)
                            .filter(at -> mover.rows().get(at) > 0)
                            .findFirst()
                            .orElseThrow());
            assertThat(mover.does("lift " + row + "1") + mover.does("take " + row + "1"))
                    .isEmpty();
            assertThat(pages.get(1 - move % 2).step()).isEqualTo(move + 1);
            world.pass(move < 15 ? 0.2 : 0);
        }

        // Two calls were held back for real moves, so the result does not wait for more.
        assertThat(card.history().size() - editsBefore).isLessThanOrEqualTo(5);
        world.pass(1.5);
        assertThat(card.result()).contains("Ada");
    }

    @Test
    void aPlayerWhoGoesBackToTheCardGetsItPromptlyAgain() {
        world.pace(false, true);
        Message card = match("");
        world.pass(60);
        OpenPage adas = page(ada, card);
        OpenPage bens = page(ben, card);
        adas.does("take D1");
        bens.does("take D1");
        adas.does("take D1");
        bens.does("take D1");
        world.pass(1.1);
        assertThat(card.rows()).containsExactly(1, 3, 5, 4);

        ada.presses(card, "?");
        ben.presses(card, "?");
        // A page sends this by itself, so Ben is still at the card.
        bens.does("shown");
        adas.does("take A1");

        assertThat(card.rows()).containsExactly(0, 3, 5, 3);
    }

    @Test
    void withNoCardTheFuseIsLitWhenThePageShowsTheTurnAndTakesTheLift() {
        OpenPage page = OpenPage.local(world, "en");
        page.start("two", "fuse=12 starts=me");
        world.pass(30);
        assertThat(page.scene().turn().fuse()).isEqualTo(new Scene.Fuse(12_000, null));

        page.does("shown");
        page.does("lift C2");
        world.pass(5);
        page.does("shown");
        world.pass(6.9);
        assertThat(page.step()).isZero();
        world.pass(0.2);

        assertThat(page.scene().boards().get(0).moves()).containsExactly(new Scene.Played(2, 2, 0, true));
    }

    @Test
    void aFuseGoesOutWhenItsPageIsClosedAndThereIsNoCard() {
        OpenPage page = OpenPage.at(world, ada, "");
        page.start("bot", "fuse=12 starts=me");
        page.does("shown");
        page.leave();
        world.pass(20);

        OpenPage back = OpenPage.at(world, ada, page.match());
        assertThat(back.step()).isZero();
        assertThat(back.scene().turn().fuse().leftMillis()).isNull();
    }

    @Test
    void aFuseBurnsAtTheTableWhileTheCardIsOutOfReach() {
        Message card = match("fuse=12");
        OpenPage adas = page(ada, card);
        OpenPage bens = page(ben, card);
        card.delete();
        adas.does("take A1");
        world.takeLog();

        bens.does("shown");
        world.pass(12.1);

        assertThat(adas.rows()).containsExactly(0, 3, 5, 6);
    }

    @Test
    void aRematchMovesEveryPageAndTheCardOnAndOpensOnce() {
        Message card = match("rows=2 boards=1");
        String first = OpenPage.idOn(card);
        OpenPage adas = page(ada, card);
        OpenPage cleos = page(cleo, card);
        adas.does("take A2");
        PageRequest late = adas.action("rematch", 0, adas.step());

        adas.does("rematch");
        assertThat(cleos.scene().caption().notes()).anyMatch(note -> note.contains("Ada"));
        ben.presses(card, "Rematch");

        assertThat(adas.match())
                .isEqualTo(cleos.match())
                .isEqualTo(OpenPage.idOn(card))
                .isNotEqualTo(first);
        assertThat(adas.offers()).contains("first", "second");
        assertThat(adas.ask(late)).contains("over");
        assertThat(OpenPage.at(world, ben, first).match()).isEqualTo(adas.match());
    }

    @Test
    void twoPlayersShareOneScreenAndTheirMatchCountsForNothing() {
        OpenPage page = OpenPage.at(world, ada, "");
        page.start("two", "rows=7-7 boards=1 starts=me");
        assertThat(page.scene().own()).containsExactly(0, 1);
        assertThat(ada.sends("/board").text()).contains("one screen");

        page.does("take A7");
        page.does("take B7");
        assertThat(page.scene().winner()).isEqualTo(0);
        assertThat(world.rowsIn("records")).isZero();

        page.does("rematch");
        assertThat(page.scene().turn().mover()).isEqualTo(1);
        page.open("");
        assertThat(page.latest(PageMessages.Home.class).orElseThrow().matches())
                .extracting(entry -> entry.id() + " " + entry.title() + " " + entry.awaits())
                .containsExactly(page.scene().id() + " Red and Blue turn");
    }

    @Test
    void homeStartsByThePersonsOwnDefaultsAndHoldsThemToFiveMatches() {
        ada.sends("/settings boards=5");
        OpenPage page = OpenPage.at(world, ada, "");

        assertThat(page.start("bot", "rows=banana")).contains("banana");
        assertThat(page.answer().done()).isFalse();
        IntStream.range(0, 5).forEach(each -> page.start("bot", ""));
        assertThat(page.scene().rules().boardsToWin()).isEqualTo(3);
        assertThat(page.scene().seats().get(1).level()).isEqualTo("Easy");
        assertThat(page.start("two", "")).contains("5");
        assertThat(world.rowsIn("matches")).isEqualTo(5);
    }

    @Test
    void aFinishedMatchHasReviewsVerdicts() {
        Message card = match("rows=1-2 boards=1 pass=off");
        OpenPage cleos = page(cleo, card);
        assertThat(cleos.does("review")).contains("nothing to review");

        play(card, "B1, A1, B1");
        cleos.does("review");

        assertThat(cleos.answer().review().get(0))
                .extracting(MoveVerdict::verdict)
                .containsExactly("threw", "kept", "lost");
        assertThat(cleos.answer().review().get(0).get(0).better()).isEqualTo(new Scene.Pick(1, 2));
    }

    @Test
    void reviewAtTheTableBlamesNobodyForTheFusesMove() {
        Message card = match("rows=3 boards=1 pass=off fuse=12");
        world.pass(13);
        play(card, "A1, A1");
        OpenPage adas = page(ada, card);
        adas.does("review");

        MoveVerdict first = adas.answer().review().get(0).get(0);
        assertThat(first.verdict()).isEqualTo("fuse");
        assertThat(first.text()).contains("the fuse took A1").doesNotContain("Ada played");
    }

    @Test
    void thePuzzleIsTriedAgainAtTheTableAndGivesNothingAway() {
        Message card = ada.sends("/puzzle");
        OpenPage page = page(ada, card);
        assertThat(page.scene().caption().title()).contains("uzzle");
        assertThat(page(ben, card).denial()).contains("private");
        page.does("resign");
        assertThat(page.does("review")).contains("nothing to review");

        page.does("again");

        assertThat(page.scene().stage()).isEqualTo(Scene.Stage.PLAYING);
        assertThat(page.match()).isEqualTo(OpenPage.idOn(card));
    }

    @Test
    void anOnlineMatchIsReadiedAndPlayedAcrossPlatforms() {
        Message invitation = ada.sends("/invite starts=me");
        Message card = zoe.sends("/join " + invitation.code());
        OpenPage adas = page(ada, card);
        OpenPage zoes = page(zoe, card);

        adas.does("ready");
        zoes.does("ready");
        adas.does("take A1");

        assertThat(zoes.rows()).isEqualTo(card.rows()).containsExactly(0, 3, 5, 7);
        assertThat(page(ben, card).denial()).contains("private");
    }

    @Test
    void aPersonWhoFloodsIsToldEachTimeAndSlowsNobodyElse() {
        world.pace(false, true);
        Message card = match("");
        OpenPage bens = page(ben, card);

        IntStream.range(0, 60).forEach(each -> bens.does("shown"));

        assertThat(bens.does("resign")).isEqualTo(bens.does("resign")).contains("a lot at once");
        assertThat(bens.answer().done()).isFalse();
        assertThat(page(ada, card).does("take A1")).isEmpty();
    }

    @Test
    void aMoveWhoseCommitWasNeverConfirmedStillReachesThePages() {
        Message card = match("");
        OpenPage bens = page(ben, card);

        world.database.loseNextAnswer();
        assertThat(ada.presses(card, "A1").notice()).contains("could not confirm");
        world.pass(2);

        assertThat(bens.rows()).containsExactly(0, 3, 5, 7);
    }

    @Test
    void signingInOpeningAndReviewingCountAgainstThePersonOnAllTheirPages() {
        world.pace(false, true);
        Message card = match("");
        List<OpenPage> bens = List.of(page(ben, card), page(ben, card));
        for (int i = 0; i < 29; i++) {
            assertThat(bens.get(0).open(OpenPage.idOn(card))).isEmpty();
            assertThat(bens.get(1).does("review")).contains("nothing to review");
        }

        assertThat(List.of(bens.get(0).open(""), bens.get(1).does("review")))
                .allMatch(answer -> answer.contains("a lot at once"));
        assertThat(page(ben, card).denial()).contains("too much at once");
        assertThat(page(ada, card).does("take A1")).isEmpty();
        world.pass(1);
        assertThat(bens.get(0).open("")).isEmpty();
    }
}
