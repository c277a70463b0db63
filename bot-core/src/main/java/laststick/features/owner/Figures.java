package laststick.features.owner;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import laststick.runtime.store.Later;
import laststick.runtime.store.Queries;
import laststick.runtime.store.Row;
import org.jspecify.annotations.Nullable;

/**
 * How much was played, as {@link Counter} has counted it.
 *
 * @param days each of the last {@link #DAYS} in UTC, today first
 * @param busiest the groups with the most matches in those days
 */
public record Figures(List<Day> days, List<Group> busiest) {
    public static final int DAYS = 30;

    private static final int BUSIEST = 5;

    /** A total holds days that are too old until they are purged, which a stopped bot does not do. So more are looked at. */
    private static final int CANDIDATES = 20;

    private static final String GROUPS =
            "SELECT id, platform, chat, title FROM group_totals JOIN chats ON id = group_id";

    /** One day's counts, which are {@code atLeast} if they were worked out from its matches at an upgrade. */
    public record Day(LocalDate date, long players, long groups, long matches, boolean atLeast) {
        boolean isQuiet() {
            return players + groups + matches == 0;
        }
    }

    /** A group's share. The key is our id for it, and it has no title if nobody has acted there since the upgrade. */
    public record Group(String key, TypedId id, @Nullable String title, long matches, int days) {}

    private record Named(String key, TypedId id, @Nullable String title) {
        static Named of(Row row) {
            return new Named(
                    row.text("id"), new TypedId(row.text("platform"), row.text("chat")), row.textOrNull("title"));
        }
    }

    /** Takes two round trips. The day counts from 1970. */
    public static Figures read(Queries database, long today) {
        Later<List<Day>> stored = database.ask(
                "SELECT * FROM daily_figures WHERE played_on >= ? ORDER BY played_on LIMIT " + DAYS,
                Figures::day,
                firstDay(today));
        List<Named> candidates = database.ask(
                        GROUPS + " WHERE matches > ? ORDER BY matches DESC LIMIT " + CANDIDATES, Named::of, 0)
                .get();
        List<Later<Group>> groups =
                candidates.stream().map(named -> sum(database, named, today)).toList();

        Map<LocalDate, Day> byDate = stored.get().stream().collect(Collectors.toMap(Day::date, Function.identity()));
        return new Figures(
                LongStream.range(0, DAYS)
                        .mapToObj(ago -> LocalDate.ofEpochDay(today - ago))
                        .map(date -> byDate.getOrDefault(date, new Day(date, 0, 0, 0, false)))
                        .toList(),
                groups.stream()
                        .map(Later::get)
                        .filter(group -> group.matches > 0)
                        .sorted(Comparator.comparingLong(Group::matches)
                                .reversed()
                                .thenComparing(Group::key))
                        .limit(BUSIEST)
                        .toList());
    }

    static Optional<Group> group(Queries database, String key, long today) {
        return database.ask(GROUPS + " WHERE group_id = ?", Named::of, key).get().stream()
                .findFirst()
                .map(named -> sum(database, named, today).get());
    }

    static long firstDay(long today) {
        return today - DAYS + 1;
    }

    private static Later<Group> sum(Queries database, Named group, long today) {
        String sql = "SELECT matches FROM group_days WHERE group_id = ? AND played_on BETWEEN ? AND ?";
        return database.ask(sql, row -> row.number("matches"), group.key, firstDay(today), today)
                .map(days -> new Group(
                        group.key, group.id, group.title, days.stream().reduce(0L, Long::sum), days.size()));
    }

    private static Day day(Row row) {
        return new Day(
                LocalDate.ofEpochDay(row.number("played_on")),
                row.number("players"),
                row.number("group_count"),
                row.number("matches"),
                row.flag("at_least"));
    }
}
