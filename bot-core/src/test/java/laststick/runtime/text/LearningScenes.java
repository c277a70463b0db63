package laststick.runtime.text;

import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Place;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;

/** Review with each of its reasons, the ladder, and the puzzle. */
record LearningScenes(Tour tour, World world) {
    void play() {
        reviews();
        new LadderScenes(tour, world).play();
        puzzle();
    }

    private void reviews() {
        review("", "D2 C2 pass B3 D5 C3 A1");
        review("rows=1-1-1 pass=off", "A1 B1 C1");
        review("rows=3 last=wins", "pass A1 A2");
        review("rows=1-3 last=wins", "pass A1 B3");
        review("rows=21-21-21-21-21 take=three", "");
        review("rows=3 fuse=12", "");
        review("rows=2 fuse=12", "");
        review("rows=1 fuse=12", "");
    }

    /** Without moves, the fuse makes the first if there is one, and the rest are the largest takes. */
    private void review(String options, String moves) {
        User reader = tour.someone();
        Message match = tour.match(reader, tour.someone(), "boards=1 " + options);
        if (moves.isEmpty()) {
            world.pass(12);
            tour.playOut(match);
        } else {
            tour.play(match, moves);
        }
        Message review =
                reader.follows(tour.press(reader, match, "button.review").link());
        for (String step : List.of("button.back", "button.next")) {
            while (review.has(tour.words.plain(step))) {
                tour.press(reader, review, step);
                if (review.has(tour.words.plain("button.retry"))) {
                    tour.press(reader, review, "button.retry");
                    tour.press(reader, review, "button.retry");
                }
            }
        }
        tour.press(reader, review, "button.moves");
        reader.sends("/start review_none");
    }

    private void puzzle() {
        User solver = tour.someone(world.discord);
        Place server = world.group(world.discord);
        tour.someone().sends(tour.group(), "/puzzle");
        solver.sends(server, "/puzzle");
        Message card = solver.sends(server, "/puzzle");
        tour.resign(solver, card);
        tour.press(solver, card, "button.again");
        solve(card);
        tour.press(solver, card, "button.share");
        tour.press(solver, card, "button.share");
        tour.press(tour.someone(world.discord), card, "button.share");
        Message solved = solver.sends("/puzzle");
        tour.press(solver, solved, "button.share");
        tour.press(solver, solved, "button.replay");
        solve(solved);
        solver.sends("/stats");
    }

    private void solve(Message card) {
        Rules rules = new Rules(
                card.text().contains(tour.words.plain("rule.last.wins")),
                card.text().contains(tour.words.plain("rule.take.three")));
        while (card.result().isEmpty()) {
            Position position = Position.opening(new Rows(card.rows()), false);
            tour.play(card, Solver.bestMoves(position, rules).get(0).code());
        }
    }
}
