package laststick.table;

import java.util.List;
import java.util.Map;
import laststick.rules.match.PerSeat;
import laststick.rules.nim.Move;
import org.jspecify.annotations.Nullable;

/** What is sent to a page. The page's {@code protocol.js} explains each field. */
final class Messages {
    private Messages() {}

    record Words(String language, Map<String, String> lines) implements Page.Message {}

    record Denied(String text, boolean retry, WaysOut waysOut) implements Page.Message {}

    record WaysOut(@Nullable String home, String again, String close) {}

    record Answer(
            String id,
            boolean done,
            @Nullable String text,
            @Nullable List<List<Verdict>> review) implements Page.Message {}

    record Verdict(String verdict, @Nullable Pick better, String text) {}

    record Notice(String text) implements Page.Message {}

    record Home(@Nullable String name, boolean canSignOut, int coins, List<Option> options, List<Entry> matches)
            implements Page.Message {}

    record Option(String key, String value, List<Choice> choices) {}

    record Choice(String value, String label, @Nullable String note) {}

    record Entry(
            String id,
            int step,
            String title,
            String score,
            String rules,
            String awaits,
            @Nullable Long leftMillis) {}

    record Agenda(List<Entry> matches) implements Page.Message {}

    record Suggestion(Entry match) implements Page.Message {}

    record Scene(
            String match,
            int step,
            List<String> seats,
            String phase,
            @Nullable String title,
            String rules,
            boolean lastWins,
            int mostPerTurn,
            int boardsToWin,
            String level,
            PerSeat<Player> players,
            List<Board> boards,
            @Nullable List<Integer> nextRows,
            @Nullable String toAct,
            @Nullable Pick lift,
            @Nullable Pick hint,
            @Nullable Integer hintPrice,
            @Nullable Fuse fuse,
            @Nullable Long limitMillis,
            @Nullable String winner,
            List<String> notes,
            List<Extra> extras,
            boolean instant,
            boolean duel)
            implements Page.Message {}

    record Player(String name, @Nullable String level, boolean agreed, List<String> offers) {}

    record Board(
            List<Integer> rows,
            PerSeat<Boolean> tokens,
            String starter,
            List<Played> moves,
            @Nullable String winner) {}

    record Played(int row, int count, String seat, boolean byFuse) {}

    record Pick(int row, int count) {
        static Pick of(Move move) {
            return move instanceof Move.Take take ? new Pick(take.row(), take.count()) : new Pick(0, 0);
        }
    }

    record Fuse(long millis, @Nullable Long leftMillis) {}

    record Extra(String extra, String label) {}
}
