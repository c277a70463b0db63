package laststick.rules.nim;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Exact verdicts in closed form. The tests hold it against a plain search of every position up to five rows of 7, and
 * of the long capped rows.
 */
public final class Solver {
    private Solver() {}

    /** Whether the player to move wins with best play. */
    public static boolean moverWins(Position position, Rules rules) {
        Rows rows = position.rows();
        if (position.isOver()) {
            return !rules.lastWins();
        }
        if (position.moverHasToken() == position.rivalHasToken()) {
            // Whoever is winning answers a pass with a pass, so equal tokens cancel out.
            return bouton(rows, rules);
        }
        // The only token hands any lost position back, unless the board is gone before it can be spent.
        boolean clearsAtOnce = rules.mostFrom(rows.at(rows.longest())) == rows.total();
        return position.moverHasToken() || (rules.lastWins() && clearsAtOnce);
    }

    /** Under the cap a row counts by its remainder: any take can be answered so that four sticks are gone. */
    private static boolean bouton(Rows rows, Rules rules) {
        int sum = 0;
        boolean onlySingles = true;
        for (int count : rows.counts()) {
            int worth = rules.capped() ? count % (Rules.CAP + 1) : count;
            sum ^= worth;
            onlySingles &= worth <= 1;
        }
        return (onlySingles && !rules.lastWins()) ? sum == 0 : sum != 0;
    }

    /** The moves that leave the rival a lost position. */
    public static List<Move> winningMoves(Position position, Rules rules) {
        return position.moves(rules).stream()
                .filter(move -> !moverWins(position.after(move), rules))
                .toList();
    }

    /** The equally good moves to choose from: a winning take, else a winning pass, else the longest resistance. */
    public static List<Move> bestMoves(Position position, Rules rules) {
        List<Move> winning = winningMoves(position, rules);
        if (winning.isEmpty()) {
            // Every move loses to best play. A long game gives a human the most chances to slip.
            return List.of(position.cornered(rules) ? Move.PASS : position.oneFromLongest());
        }
        List<Move> takes = winning.stream().filter(Move.Take.class::isInstance).toList();
        return takes.isEmpty() ? winning : takes;
    }

    public static Move bestMove(Position position, Rules rules, RandomGenerator random) {
        List<Move> best = bestMoves(position, rules);
        return best.get(random.nextInt(best.size()));
    }
}
