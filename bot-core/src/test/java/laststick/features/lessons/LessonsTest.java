package laststick.features.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.features.coaching.ReasonTest;
import laststick.platform.Button;
import laststick.platform.Place;
import laststick.rules.nim.Level;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonsTest extends GameTestBase {
    @ParameterizedTest
    @EnumSource(Lesson.class)
    void everyAnswerIsJudgedAsTheSolverWould(Lesson lesson) {
        Message card = ada.sends("/learn");
        ada.presses(card, posted(lesson.code()));
        Position position = Position.opening(new Rows(card.rows()), card.has("Pass"));
        List<Button> answers = card.buttons().subList(0, card.buttons().size() - 1);
        assertThat(answers).hasSameSizeAs(position.moves(Lesson.RULES));
        assertThat(Solver.moverWins(position, Lesson.RULES)).isEqualTo(lesson != Lesson.STALL);

        List<Move> accepted = new ArrayList<>();
        for (Button answer : answers) {
            ada.presses(card, answer);
            if (card.text().contains("✅ " + answer.label() + " is right.")) {
                accepted.add(Move.parse(answer.label()).orElseThrow());
            } else {
                assertThat(card.text()).contains("❌ Not " + answer.label(), "💡");
                assertThat(card.buttons()).containsAll(answers);
            }
        }

        // In the lost position, what is right is whatever leaves Hard the more than 10 sticks on which it can slip.
        assertThat(accepted)
                .containsAll(Solver.bestMoves(position, Lesson.RULES))
                .isEqualTo(
                        lesson == Lesson.STALL
                                ? position.moves(Lesson.RULES).stream()
                                        .filter(move ->
                                                position.after(move).rows().total() > 10)
                                        .toList()
                                : Solver.winningMoves(position, Lesson.RULES));
    }

    @Test
    void theButtonsOfTheListOfLessonsStillWork() {
        Message card = ada.sends("/learn");
        ada.presses(card, posted("classic"));
        assertThat(card.text()).contains("Marienbad");
        ada.presses(card, posted(""));
        assertThat(card.text()).contains("The ladder");
        assertThat(world.messagesIn(ada.direct())).containsExactly(card);
    }

    private static Button posted(String lesson) {
        return new Button("?", "1:learn:" + lesson + ":0:show", Button.Style.PLAIN);
    }

    @Test
    void aWrongAnswerIsRefuted() {
        Message card = ada.sends("/learn");
        ada.presses(card, posted("switch"));
        ada.presses(card, "C5");

        assertThat(card.text()).contains("❌ Not C5.", "split into 1, 1.", "your rival can win with A1");
    }

    @Test
    void whatTheLessonsClaimIsTrue() {
        for (Rules rules : ReasonTest.EVERY_RULES) {
            assertThat(Solver.moverWins(Position.opening(Rows.CLASSIC, true), rules))
                    .isFalse();
            assertThat(Solver.moverWins(Position.opening(Rows.CLASSIC, false), rules))
                    .isFalse();
            for (int n = 1; n < 8 * 8 * 8; n++) {
                Position bothHoldOne = Position.opening(Rows.of(n % 8, n / 8 % 8, n / 64), true);
                assertThat(Solver.winningMoves(bothHoldOne, rules)).doesNotContain(Move.PASS);
            }
        }
        assertThat(Lesson.CLASSIC.position())
                .isEqualTo(Position.opening(Rows.CLASSIC, false).after(new Move.Take(2, 3)));
    }

    @Test
    void hardSlipsOnElevenSticksButNotOnTen() {
        Random random = new Random(1);
        Predicate<Rows> slipsOn = rows -> Stream.generate(() -> Position.opening(rows, false))
                .limit(200)
                .anyMatch(position -> Solver.moverWins(
                        position.after(Level.HARD.move(position, Lesson.RULES, random)), Lesson.RULES));

        assertThat(slipsOn).accepts(Rows.of(2, 4, 5)).rejects(Rows.of(2, 4, 4));
    }

    @ParameterizedTest
    @CsvSource({"/learn, How to win", "/puzzle, Puzzle of"})
    void eachPlaceKeepsItPrivateInItsOwnWay(String command, String title) {
        for (Place chat : List.of(group, world.guestChat(world.telegram))) {
            Message signpost = ada.sends(chat, command);
            assertThat(signpost.text()).hasLineCount(1);
            assertThat(signpost.buttons()).extracting(Button::style).containsExactly(Button.Style.LINK);
            assertThat(ben.follows(signpost.buttons().get(0).target()).text()).contains(title);
        }
        for (Place chat : List.of(server, world.guestChat(world.discord))) {
            Message own = yan.sends(chat, command);
            assertThat(own.isPrivate()).isTrue();
            assertThat(own.text()).contains(title);
        }
        assertThat(dirk.asAnonymous().sends(group, command).labels()).containsExactly("Open in private");
    }

    @Test
    void theMenuLeadsToBoth() {
        Message menu = ada.sends("/start");
        ada.presses(menu, "Learn");
        assertThat(world.latestIn(ada.direct()).text()).contains("How to win");
        ada.presses(menu, "Daily puzzle");
        assertThat(world.latestIn(ada.direct()).turn()).contains("Ada");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1:learn:nope:0:show",
                "1:learn:copy:0:E1",
                "1:learn:copy:0:A0",
                "1:learn:copy:0:pass",
                "1:learn::0:A1",
                "1:learn::6:show",
                "1:learn:copy:0:"
            })
    void mangledDataChangesNothing(String data) {
        assertThat(refused(ada, ada.sends("/learn"), new Button("?", data, Button.Style.PLAIN)))
                .contains("That button no longer works.");
    }
}
