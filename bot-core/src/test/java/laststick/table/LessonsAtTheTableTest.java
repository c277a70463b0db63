package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import laststick.GameTestBase;
import laststick.Message;
import laststick.features.lessons.Lesson;
import laststick.features.lessons.LessonsAtTable;
import laststick.features.lessons.LessonsAtTable.Column;
import laststick.features.lessons.LessonsAtTable.Exercise;
import laststick.runtime.routing.ButtonData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LessonsAtTheTableTest extends GameTestBase {
    private OpenPage page;

    @BeforeEach
    void openTheList() {
        world.serveTable();
        page = OpenPage.at(world, ada, "learn");
    }

    @Test
    void everyAnswerIsJudgedAsInTheChatAndNamesNoButtonOrCommand() {
        Message card = ada.sends("/learn");
        for (Lesson lesson : Lesson.values()) {
            String code = lesson.code();
            ada.presses(card, ButtonData.of("learn", code, 0).button("?", "show"));
            for (var button : card.buttons().stream()
                    .filter(each -> each.label().matches("[A-E]\\d|Pass"))
                    .toList()) {
                ada.presses(card, button);
                Exercise shown = open(code + "-" + button.label());
                assertThat(shown.answer().right()).isEqualTo(card.text().contains("is right"));
                assertThat(Stream.concat(
                                Stream.of(
                                        shown.text(),
                                        shown.ask(),
                                        shown.tip(),
                                        shown.answer().verdict()),
                                shown.answer().lines().stream()))
                        .noneMatch(line -> line.matches("(?s).*(\\b[A-E]\\d|/[a-z]).*"));
            }
        }
    }

    @Test
    void theSecondLessonGroupsItsSticksAndAgainAfterAnAnswer() {
        assertThat(open("copy").groups()).isNull();
        LessonsAtTable.Groups start = open("pairs").groups();
        assertThat(start.unasked()).isTrue();
        assertThat(start.rows()).containsExactly(List.of(1), List.of(4), List.of(4, 2, 1));
        assertThat(start.columns())
                .containsExactly(
                        new Column(4, 2, "even", true), new Column(2, 1, "odd", false), new Column(1, 2, "even", true));
        assertThat(start.spoken()).contains("Row C is 4 + 2 + 1.", "Groups of 2: 1, odd.");

        assertThat(open("pairs-C2").groups().columns()).allMatch(Column::good);
        Exercise wrong = open("pairs-B1");
        assertThat(wrong.groups().rows().get(1)).containsExactly(2, 1);
        assertThat(wrong.answer().verdict()).contains("Not 1 from row B");
        assertThat(wrong.answer().lines()).singleElement().asString().contains("can win with 5 from row C");
    }

    @Test
    void laterLessonsGroupWhenAskedAndNeverWhereItWouldMislead() {
        assertThat(open("classic").groups().unasked()).isFalse();
        assertThat(open("switch-C4").groups().columns()).last().isEqualTo(new Column(1, 3, "odd", true));
        assertThat(open("switch-C5").groups().columns()).last().isEqualTo(new Column(1, 2, "even", false));
        assertThat(open("token").token()).isTrue();
        assertThat(open("token-pass").groups()).isNull();
    }

    @Test
    void aPlaceThatIsNoLessonOrNoMoveIsRefused() {
        for (String place : List.of("learn-nothing", "learn-copy-A4", "learn-copy-pass", "learn-copy-A1-A1")) {
            assertThat(page.open(place)).isNotEmpty();
        }
        assertThat(page.latest(LadderScreens.Lesson.class)).isEmpty();
    }

    private Exercise open(String lesson) {
        assertThat(page.open("learn-" + lesson)).isEmpty();
        return page.latest(LadderScreens.Lesson.class).orElseThrow().exercise();
    }
}
