package laststick.table;

import java.util.Optional;
import laststick.features.lessons.LessonsAtTable;
import laststick.features.rush.RushAtTable;
import laststick.platform.Scene;

/** The screens of the rush and the lessons. */
public final class SoloScreens {
    record Rush(RushAtTable.Intro intro) implements Page.Message {}

    record Run(Scene scene, RushAtTable.Progress progress) implements Page.Message {}

    record Learn(LessonsAtTable.Contents contents) implements Page.Message {}

    record Lesson(LessonsAtTable.Exercise exercise) implements Page.Message {}

    private SoloScreens() {}

    public static void register(TableModule tables, RushAtTable rushes) {
        PageRoutes routes = tables.routes();
        routes.screen(
                "rush",
                (tx, viewer, rest) -> rest.isEmpty()
                        ? Optional.of(new Rush(rushes.intro(tx, viewer.person(), viewer.words)))
                        : Optional.empty());
        routes.tap("rush", (request, viewer, asked) -> new PageRoutes.Done(true, rushes.go(request)));
        tables.viewers()
                .addScreen((tx, viewer, game) -> rushes.progressOf(game, viewer.words)
                        .map(progress -> new Run(viewer.sceneOf(tx, game), progress)));
        routes.screen("learn", (tx, viewer, rest) -> learn(new LessonsAtTable(viewer.words), rest));
    }

    /** Nothing is stored, as the place names the lesson and the answer: {@code learn-pairs-C2}. */
    private static Optional<Page.Message> learn(LessonsAtTable lessons, String rest) {
        String[] parts = rest.split("-", 2);
        return rest.isEmpty()
                ? Optional.of(new Learn(lessons.contents()))
                : lessons.exercise(parts[0], parts.length > 1 ? parts[1] : "").map(Lesson::new);
    }
}
