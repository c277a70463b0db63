package laststick.table;

import java.util.Optional;
import laststick.features.ladder.LadderAtTable;
import laststick.features.lessons.LessonsAtTable;
import laststick.runtime.store.Tx;

/** Learn: the ladder, a lesson, and the stars on Home's tile. */
public final class LadderScreens {
    private static final String NAME = "learn";

    record Learn(LadderAtTable.Overview ladder) implements Page.Message {}

    record Lesson(LessonsAtTable.Exercise exercise) implements Page.Message {}

    private LadderScreens() {}

    public static void register(TableModule tables, LadderAtTable ladder) {
        PageRoutes routes = tables.routes();
        routes.screen(NAME, (tx, viewer, rest) -> draw(tx, viewer, rest, ladder));
        routes.tap(
                LadderAtTable.TAP,
                (request, viewer, asked) -> PageRoutes.Done.opening(
                        asked.action().isEmpty()
                                ? ladder.climb(request, asked.text())
                                : ladder.answer(request, asked.text(), asked.action())));
        routes.badge(
                NAME,
                (tx, viewer) -> ladder.summary(tx, viewer.person(), viewer.words)
                        .map(stars -> new PageMessages.Badge(stars.mark(), stars.text())));
    }

    /** A lesson's place names it and the answer, if one has been given: {@code learn-pairs-C2}. */
    private static Optional<Page.Message> draw(Tx tx, Viewer viewer, String rest, LadderAtTable ladder) {
        String[] parts = rest.split("-", 2);
        return rest.isEmpty()
                ? Optional.of(new Learn(ladder.overview(tx, viewer.person(), viewer.words)))
                : ladder.lesson(tx, viewer.person(), viewer.words, parts[0], parts.length > 1 ? parts[1] : "")
                        .map(Lesson::new);
    }
}
