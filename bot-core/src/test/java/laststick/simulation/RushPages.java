package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import laststick.User;
import laststick.World;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.rules.nim.Rows;
import laststick.table.OpenPage;
import laststick.table.RushPage;

/** People who play the rush at tables, while the crowd may press the same run's card. They see rows only against the clock. */
final class RushPages {
    private static final int MOST_PAGES = 2;

    private record Stored(int step, List<Integer> rows, boolean timed) {}

    private final World world;
    private final Random random;
    private final Crowd crowd;
    private final Consumer<String> seen;
    private final Map<RushPage, User> pages = new LinkedHashMap<>();

    RushPages(World world, Random random, Crowd crowd, Consumer<String> seen) {
        this.world = world;
        this.random = random;
        this.crowd = crowd;
        this.seen = seen;
    }

    /** Does something without running the clock, and returns what. */
    String act() {
        pages.keySet().removeIf(rush -> rush.page().isClosed());
        int roll = random.nextInt(100);
        if (pages.size() < MOST_PAGES) {
            User user = crowd.anyone();
            pages.put(new RushPage(world, OpenPage.at(world, user, "rush")), user);
            return user.name() + " opens the rush at the table";
        }
        RushPage rush = List.copyOf(pages.keySet()).get(random.nextInt(pages.size()));
        if (roll < 6) {
            rush.page().leave();
            return pages.get(rush).name() + " leaves the rush";
        }
        rush.page().submit(choose(rush, roll));
        return pages.get(rush).name() + " in the rush: " + rush.page().lastRequest();
    }

    private PageRequest choose(RushPage rush, int roll) {
        if (roll < 12 && rush.page().lastRequest() != null) {
            return rush.page().lastRequest();
        }
        if (roll < 16
                || rush.scene().map(scene -> scene.stage() == Scene.Stage.OVER).orElse(true)) {
            return rush.go();
        }
        return roll < 30 || rush.rows().isEmpty() ? rush.act(PageRequest.SHOWN) : rush.answer(roll < 80);
    }

    /** After a crash each page comes back, and sends its last request again. */
    void reconnect() {
        Map<RushPage, User> before = new LinkedHashMap<>(pages);
        pages.clear();
        before.forEach((old, user) -> {
            OpenPage page = OpenPage.at(world, user, old.scene().map(Scene::id).orElse("rush"));
            pages.put(new RushPage(world, page), user);
            if (old.page().lastRequest() != null && !old.page().isClosed()) {
                page.submit(old.page().lastRequest());
            }
        });
        world.clock.settle();
    }

    void check() {
        pages.keySet().stream()
                .filter(rush -> !rush.page().isClosed())
                .flatMap(rush -> rush.scene().stream())
                .forEach(this::check);
    }

    /** A page keeps the result of a run that has been purged. */
    private void check(Scene scene) {
        world.inStore(tx -> tx.first(
                        "SELECT step, sticks, shown_at FROM rushes WHERE id = ?",
                        row -> new Stored(
                                row.integer("step"),
                                Rows.parse(row.text("sticks")).counts(),
                                row.flag("shown_at")),
                        scene.id()))
                .ifPresent(run -> {
                    assertThat(scene.step())
                            .as("a page shows what is committed")
                            .isEqualTo(run.step);
                    assertThat(scene.rows())
                            .as("a page has the rows just while their clock runs")
                            .isEqualTo(run.timed ? run.rows : List.of());
                    seen.accept(run.timed ? "rush pages found current" : "rush pages found without rows");
                });
    }
}
