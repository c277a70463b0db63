package laststick.runtime.text;

import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;

/** A rush that ends by misses, and one that ends by the clock. */
record RushScenes(Tour tour, World world) {
    void play() {
        User runner = tour.someone(world.discord);
        tour.someone().sends(tour.group(), "/rush");
        Message card = runner.sends("/rush");
        Button go = tour.button(card, "rush.button.go");
        tour.press(runner, card, go);
        tour.press(runner, card, go);
        Button take = card.buttons().get(0);
        for (int answer = 0; answer < 16; answer++) {
            List<String> wins =
                    Solver.winningMoves(Position.opening(new Rows(card.rows()), false), new Rules(false, false))
                            .stream()
                            .map(Move::code)
                            .toList();
            boolean right = answer < 13;
            tour.play(
                    card,
                    card.takes().stream()
                            .filter(code -> wins.contains(code) == right)
                            .findFirst()
                            .orElseThrow());
        }
        tour.press(runner, card, take);
        tour.press(runner, card, "rush.button.again");
        runner.sends("/resign");
        world.pass(91);
        runner.sends("/stats");
        tour.someone().sends(tour.group(), "/top rush");
    }
}
