package laststick.features.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import laststick.GameTestBase;
import laststick.Message;
import laststick.features.players.Results;
import laststick.platform.Button;
import laststick.rules.nim.Solver;
import laststick.rules.options.Option;
import laststick.rules.options.ResolvedOptions;
import org.junit.jupiter.api.Test;

class LadderTest extends GameTestBase {
    private final Climber climber = new Climber(world, ada);

    @Test
    void nextLeadsFromTheBottomToTheTopAndBestPlayEarnsEveryStar() {
        Message card = ada.sends("/learn");
        assertThat(card.text()).contains("★ 0/90", "Next is rung 1: Beat Novice", "500 years", "1901", "Bouton");
        for (Rung rung : Rung.ALL) {
            ada.presses(card, "Next");
            card = card.text().contains(rung.number() + "/30") ? card : world.latestIn(ada.direct());
            assertThat(card.text()).contains(rung.number() + "/30", "☆☆☆");
            if (rung.goal() instanceof Goal.Study) {
                climber.playsBest(card);
            } else if (rung.goal() instanceof Goal.Score score) {
                ada.presses(card, "Rush");
                climber.rushes(world.latestIn(ada.direct()), score.marks().get(2));
            } else {
                climber.playsOut(card);
                assertThat(card.text()).contains("★★★ All three stars!", "coins for climbing");
            }
            assertThat(climber.stars(rung)).as("%s, ending on%n%s", rung, card).isEqualTo(3);
        }
        assertThat(card.has("Next")).isFalse();
        assertThat(ada.sends("/learn").text()).contains("★ 90/90", "every star");
    }

    @Test
    void whoeverStartsAMatchRungItsPlayerHasTheWin() {
        for (Rung rung : Rung.ALL) {
            if (rung.goal() instanceof Goal.Win win) {
                ResolvedOptions options = win.terms().over(win.deal()).resolve();
                assertThat(options.choices().problem()).isEmpty();
                assertThat(Results.isLargeEnough(options)).as("%s counts", rung).isTrue();
                assertThat(options.coinFlip()
                                || Solver.moverWins(options.deal(new Random(1)), options.rules())
                                        == options.get(Option.STARTS).equals("me"))
                        .as("%s", rung)
                        .isTrue();
            }
        }
    }

    @Test
    void theStarsAreAWinThenOneWithoutHelpThenOneWithoutASlip() {
        Message card = climber.opens(Rung.BEAT_NOVICE);
        assertThat(card.text()).contains("☆☆☆ Next star: a win.");
        ada.presses(card, "Hint");
        climber.playsOut(card);
        assertThat(card.text()).contains("★☆☆ Next star: a win without Hint or Undo.", "+10 coins for climbing");

        do {
            ada.presses(card, "Try again");
            ada.presses(card, "A1");
            climber.playsOut(card);
        } while (!card.result().contains("Ada wins"));
        assertThat(card.text()).contains("★★☆ Next star: a win without a slip").doesNotContain("for climbing");

        ada.presses(card, "Try again");
        climber.playsOut(card);
        assertThat(card.text()).contains("★★★").doesNotContain("for climbing");
        assertThat(card.labels()).containsExactly("🪜 Ladder", "Next ›", "Review");
    }

    @Test
    void aLossEarnsNothingAndOffersAnotherTry() {
        Message card = climber.opens(Rung.LEAVE_ONE);
        play(card, "A1, B1");
        assertThat(climber.stars(Rung.LEAVE_ONE)).isZero();
        Button again = card.button("Try again");
        ada.presses(card, again);
        assertThat(refused(ada, card, again)).isNotEmpty();
        play(card, "B4");
        assertThat(climber.stars(Rung.LEAVE_ONE)).isEqualTo(3);
        ada.presses(card, "Next");
        assertThat(card.text()).contains("Beat Novice · 1/30");
    }

    @Test
    void aLessonPaysOnceUntilEverythingIsForgotten() {
        for (int time = 0; time < 2; time++) {
            climber.playsBest(climber.opens(Rung.LESSON_COPY));
        }
        assertThat(ada.sends("/stats").text()).contains("Ladder: 3 stars", "70 coins");

        Message confirm = ada.sends("/forget");
        ada.presses(confirm, confirm.buttons().get(0));
        assertThat(world.rowsIn("rungs")).isZero();
        assertThat(ada.sends("/learn").text()).contains("★ 0/90");
        assertThat(world.rowsIn("people")).isZero();
    }

    @Test
    void anOrdinaryWinCountsForEachRungWhoseTermsItMeetsAndIsPaidForAtTheLadder() {
        Message card = againstBot(ada, "level=hard last=wins starts=rival");
        climber.playsOut(card);
        assertThat(card.text()).contains("you now have ★ 18/90");
        assertThat(Rung.ALL.stream().filter(rung -> climber.stars(rung) > 0))
                .containsExactly(
                        Rung.BEAT_NOVICE,
                        Rung.BEAT_EASY,
                        Rung.BEAT_MEDIUM,
                        Rung.BEAT_NORMAL,
                        Rung.BEAT_HARD,
                        Rung.LAST_WINS);
        assertThat(ada.sends("/stats").text()).contains("75 coins");

        assertThat(ada.sends("/learn").text()).contains("+60 coins", "Next is rung 2");
        assertThat(ada.sends("/learn").text()).doesNotContain("coins");
        assertThat(ada.sends("/stats").text()).contains("135 coins");
    }

    @Test
    void aWinOnAFewSticksEarnsNothing() {
        climber.playsOut(againstBot(ada, "rows=2-3"));
        assertThat(world.rowsIn("rungs")).isZero();
    }

    @Test
    void aRushCountsWhereverItIsBegun() {
        climber.rushes(ada.sends("/rush"), 5);
        assertThat(climber.opens(Rung.FIRST_RUSH).text()).contains("★★☆ Next star: solve 7 in one rush.");
    }

    @Test
    void lookingAtRungsUsesUpNoMatchesAndOneThatIsBegunIsResumed() {
        Message begun = climber.opens(Rung.BEAT_EASY);
        climber.playsBest(begun);
        List<Integer> rows = begun.rows();
        Rung.in(4).forEach(rung -> assertThat(climber.opens(rung).turn()).contains("Ada"));

        climber.opens(Rung.BEAT_EASY);
        assertThat(world.latestIn(ada.direct()).rows()).isEqualTo(rows);
        assertThat(world.vitals().liveMatches()).isEqualTo(2);
    }

    @Test
    void aDoubleTapOnNextOpensOneMatch() {
        Message card = ada.sends("/learn");
        Button next = card.button("Next");
        ada.presses(card, next);
        refused(ada, card, next);
        assertThat(world.rowsIn("matches")).isEqualTo(1);
    }

    @Test
    void onDiscordItIsClimbedInAChannelUnseen() {
        Message card = yan.sends(server, "/learn");
        yan.presses(card, "Next");
        new Climber(world, yan).playsOut(card);
        yan.presses(card, "Next");
        assertThat(card.text()).contains("Leave just one");
        assertThat(world.messagesIn(server)).allMatch(Message::isPrivate);
    }

    @Test
    void onlyAFinishedChapterCanBeShared() {
        assertThat(yan.sends(server, "/learn").has("Share")).isFalse();
        Climber.give(world, yan, 1);
        Message card = yan.sends(server, "/learn");
        refused(zoe, zoe.sends(server, "/learn"), card.button("Share"));

        yan.presses(card, "Share");
        assertThat(world.latestIn(server).isPrivate()).isFalse();
        assertThat(world.latestIn(server).text()).contains("Yan has finished", "First steps · ★ 6/18");
    }

    @Test
    void topListsTheMembersByStarsWheneverTheyEarnedThem() {
        climber.playsBest(climber.opens(Rung.LESSON_COPY));
        match("");
        Climber other = new Climber(world, ben);
        other.playsBest(other.opens(Rung.LESSON_COPY));
        other.playsBest(other.opens(Rung.LESSON_PAIRS));

        assertThat(cleo.sends(group, "/top ladder").text()).contains("🥇 Ben · 6 stars\n🥈 Ada · 3 stars");
        Optional<String> place = world.inStore(tx -> LadderLeaderboard.placeOf(
                        tx,
                        tx.list("SELECT group_id FROM members", row -> row.text("group_id"))
                                .get(0),
                        ada.person().id())
                .get());
        assertThat(place).contains("2");
    }
}
