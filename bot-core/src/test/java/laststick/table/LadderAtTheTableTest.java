package laststick.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import laststick.GameTestBase;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LadderAtTheTableTest extends GameTestBase {
    private OpenPage page;

    @BeforeEach
    void openTheLadder() {
        world.serveTable();
        page = OpenPage.at(world, ada, "learn");
    }

    @Test
    void aFinishedRungLeadsToTheFirstOpenOneAndTheChatAndHomeShowItsStars() {
        page.taps("rung", "", "leave_one");
        assertThat(page.scene().caption().notes()).contains("☆☆☆ A win earns all three stars.");
        page.ask(new PageRequest("act", "take", page.match(), page.step(), 0, "take", 1, 4, "", Map.of()));
        assertThat(page.scene().actions()).extracting(Scene.Action::role).contains(Scene.Role.ONWARD);

        page.taps("rung", "", "");
        assertThat(page.scene().caption().title()).contains("Beat Novice");
        String begun = page.match();
        page.open("");
        assertThat(page.latest(PageMessages.Home.class)
                        .orElseThrow()
                        .badges()
                        .get("learn")
                        .mark())
                .isEqualTo("★3");
        page.taps("rung", "", "");
        assertThat(page.match()).isEqualTo(begun);
        assertThat(ada.sends("/learn").labels()).contains("2 · Leave just one ★★★");
    }

    @Test
    void onlyARightAnswerEarnsALessonsStars() {
        answer("A1");
        assertThat(answer("A9")).isNotEmpty();
        assertThat(page.taps("rung", "", "nothing")).isNotEmpty();
        assertThat(world.rowsIn("rungs")).isZero();

        answer("B2");
        assertThat(page.answer().text()).contains("+10 coins");
        assertThat(page.latest(LadderScreens.Lesson.class)
                        .orElseThrow()
                        .exercise()
                        .standing())
                .startsWith("★★★");
        page.open("learn");
        assertThat(page.latest(LadderScreens.Learn.class).orElseThrow().ladder().total())
                .endsWith("★ 3/90");
    }

    private String answer(String move) {
        return page.ask(new PageRequest("rung", world.nextId(), "", 0, 0, move, 0, 0, "copy", Map.of()));
    }
}
