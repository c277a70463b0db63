package laststick.features.players;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/**
 * One page of {@code /top}. To list people, read the table {@code members} where {@code departed = 0} and show its name:
 * that leaves out whoever has not played in the group, has left it or is barred, and keeps a hidden name hidden. What ranks
 * them belongs in that table too, under an index, so that a page costs the same in a group of any size.
 *
 * @param name names it in buttons, and after {@code /top}
 * @param order the lowest comes first
 */
public record TopPage(String name, int order, String labelKey, Source source, Ranking ranking) {
    /** The most people on a page. */
    public static final int SHOWN = 10;

    private static final int MOST_COUNTED = 25_000;
    private static final List<String> MEDALS = List.of("🥇", "🥈", "🥉");

    /** Writes a page's title and lines. */
    public interface Source {
        Text text(Tx tx, String group, Words words);
    }

    /** Finds a member's place on a page, however far down, as {@link #count} writes it. */
    public interface Ranking {
        Later<Optional<String>> placeOf(Tx tx, String group, PersonId member);
    }

    /** Counts rows on from a number. It gives up at 25,000, and then adds a plus sign. */
    public static String count(Tx tx, int start, String from, Object... values) {
        return askCount(tx, start, from, values).get();
    }

    static Later<String> askCount(Tx tx, int start, String from, Object... values) {
        return tx.askCount(
                        "SELECT count(*) AS n FROM (SELECT 1" + from + " LIMIT " + MOST_COUNTED + ") AS counted",
                        values)
                .map(rows -> (start + rows) + (rows == MOST_COUNTED ? "+" : ""));
    }

    /** Writes a line for each of the best, which starts with its rank. Equal scores share one. */
    public static <T> Text lines(List<T> bestFirst, ToIntFunction<T> score, BiFunction<String, T, Text> line) {
        List<Integer> scores = bestFirst.stream().map(score::applyAsInt).toList();
        return Text.lines(bestFirst.stream()
                .map(each -> line.apply(rank(scores.indexOf(score.applyAsInt(each)) + 1), each))
                .toList());
    }

    /** What a line starts with, for a rank from 1. */
    public static String rank(int rank) {
        return rank <= MEDALS.size() ? MEDALS.get(rank - 1) : "▫️ " + rank + ".";
    }
}
