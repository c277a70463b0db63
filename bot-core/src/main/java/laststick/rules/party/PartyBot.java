package laststick.rules.party;

import java.util.List;
import java.util.random.RandomGenerator;
import laststick.rules.nim.Level;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;

/** Chooses a bot's take in a party. No formula wins among three or more, so it plays at random until the end is in sight. */
final class PartyBot {
    private PartyBot() {}

    static Move.Take take(Rows rows, int players, RandomGenerator random) {
        Position position = Position.opening(rows, false);
        List<Move.Take> takes = position.takes(Party.RULES);
        int best = takes.stream()
                .mapToInt(take -> worth(position.after(take), players))
                .max()
                .orElseThrow();
        List<Move.Take> good = takes.stream()
                .filter(take -> worth(position.after(take), players) == best)
                .toList();
        if (players == 2
                && Level.MEDIUM.move(position, Party.RULES, random) instanceof Move.Take take
                && good.contains(take)) {
            return take;
        }
        return good.get(random.nextInt(good.size()));
    }

    /** Once only single sticks are left, their number says who takes the last: the bot, or someone else. */
    private static int worth(Position left, int players) {
        Rows rows = left.rows();
        if (rows.at(rows.longest()) > 1) {
            return 1;
        }
        return rows.total() % players == 0 ? 0 : 2;
    }
}
