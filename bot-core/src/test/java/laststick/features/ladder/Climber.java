package laststick.features.ladder;

import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.runtime.routing.ButtonData;

/** Plays the ladder in a chat, knowing only what its cards show. */
public record Climber(World world, User user) {
    /** Stores so many stars on every rung. */
    public static void give(World world, User user, int stars) {
        world.inStore(tx -> {
            Rung.ALL.forEach(rung -> RungRepository.raise(tx, user.person().id(), rung, stars, ""));
            RungRepository.markPaid(tx, user.person().id(), "");
            return stars;
        });
    }

    Message opens(Rung rung) {
        Message card = user.sends("/learn");
        user.presses(card, ButtonData.of("learn", rung.code(), 0).button("?", "show"));
        return card;
    }

    int stars(Rung rung) {
        return world.inStore(tx -> RungRepository.of(tx, user.person().id()).stars(rung));
    }

    void playsOut(Message card) {
        while (card.result().isEmpty()) {
            playsBest(card);
        }
    }

    /** Makes the best move or choice. */
    void playsBest(Message card) {
        Rules rules =
                new Rules(card.text().contains("Last stick wins"), card.text().contains("Up to three"));
        Rows rows = new Rows(card.rows());
        if (card.has("I start")) {
            user.presses(card, Solver.moverWins(Position.opening(rows, false), rules) ? "I start" : "Rival starts");
            return;
        }
        boolean paired = !Solver.moverWins(Position.opening(rows, false), rules);
        Move best = Solver.bestMoves(Position.opening(rows, false), rules).get(0);
        if (paired && card.has("Pass")) {
            user.presses(card, "Pass");
            return;
        }
        boolean confirms = card.has("Take");
        user.presses(card, best.code());
        if (confirms) {
            user.presses(card, "Take");
        }
    }

    /** Solves so many positions of a rush, and lets its time run out. */
    void rushes(Message intro, int solved) {
        user.presses(intro, "Go");
        for (int done = 0; done < solved; done++) {
            playsBest(intro);
        }
        world.pass(100);
    }
}
