package laststick.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.World;
import laststick.platform.PageRequest;
import laststick.platform.Scene;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Solver;
import laststick.rules.rush.Rush;

/** An open page on which someone plays the rush. Unlike the real one, it says {@code shown} only when told to. */
public record RushPage(World world, OpenPage page) {
    /** The run as the page last saw it. */
    public Optional<Scene> scene() {
        return page.latest(SoloScreens.Run.class).map(SoloScreens.Run::scene);
    }

    public PageRequest go() {
        return new PageRequest("rush", world.nextId(), "", 0, 0, "", 0, 0, "", Map.of());
    }

    public PageRequest act(String action) {
        return act(action, new Move.Take(0, 0));
    }

    public PageRequest act(String action, Move.Take take) {
        Scene scene = scene().orElseThrow();
        return new PageRequest(
                "act", world.nextId(), scene.id(), scene.step(), 0, action, take.row(), take.count(), "", Map.of());
    }

    public PageRequest answer(boolean right) {
        Position position = Position.opening(new Rows(rows()), false);
        return act(
                PageRequest.TAKE,
                position.takes(Rush.RULES).stream()
                        .filter(take -> Solver.moverWins(position.after(take), Rush.RULES) != right)
                        .findFirst()
                        .orElseThrow());
    }

    public List<Integer> rows() {
        return scene().orElseThrow().rows();
    }
}
