package laststick.simulation;

import java.util.Map;
import java.util.Random;
import laststick.World;
import laststick.platform.PageRequest;
import laststick.table.OpenPage;

/** What people at tables do between matches: the puzzle, the ladder, Record, and Retry of a move that may or may not be a slip. */
final class PracticeTaps {
    private PracticeTaps() {}

    static PageRequest any(World world, Random random, OpenPage page) {
        String id = world.nextId();
        return switch (random.nextInt(6)) {
            case 0 -> new PageRequest("puzzle", id, "", 0, 0, "", 0, 0, "", Map.of());
            case 1 -> new PageRequest("puzzle", id, "", 0, 0, "", 0, 0, "replay", Map.of());
            case 2 -> new PageRequest("open", id, "record", 0, 0, "", 0, 0, "", Map.of());
            case 3 -> new PageRequest("rung", id, "", 0, 0, "", 0, 0, "", Map.of());
            case 4 -> new PageRequest("rung", id, "", 0, 0, "B" + random.nextInt(4), 0, 0, "copy", Map.of());
            default -> new PageRequest("retry", id, page.match(), 0, 0, "", 0, random.nextInt(4), "", Map.of());
        };
    }
}
