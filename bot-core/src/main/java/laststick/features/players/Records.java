package laststick.features.players;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Collectors;
import laststick.features.settings.ChatPolicy;
import laststick.platform.PersonId;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.runtime.store.Later;
import laststick.runtime.store.Row;
import laststick.runtime.store.Tx;

/** Wins, losses and streaks. They are totals, so that the matches behind them can be purged. */
public final class Records {
    public static final String FRIEND = "friend";

    record Tally(int won, int lost) {
        static Tally read(Row row) {
            return new Tally(row.integer("won"), row.integer("lost"));
        }
    }

    record Streak(int current, int best) {}

    private Records() {}

    /** @param rival a level's code, or {@link #FRIEND} */
    static void add(Tx tx, PersonId id, String rival, boolean won) {
        tx.write("""
                INSERT INTO records (platform, person, rival, won, lost) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (platform, person, rival)
                DO UPDATE SET won = records.won + excluded.won, lost = records.lost + excluded.lost
                """, id.platform(), id.id(), rival, won, !won);
        String longer = "streak + 1, best_streak = CASE WHEN streak < best_streak THEN best_streak ELSE streak + 1 END";
        tx.write("UPDATE people SET streak = " + (won ? longer : "0") + PersonRepository.ONE, id.platform(), id.id());
    }

    static Later<Map<String, Tally>> byRival(Tx tx, PersonId id) {
        return tx.ask(
                        "SELECT rival, won, lost FROM records" + PersonRepository.ONE + " AND won + lost > 0",
                        row -> Map.entry(row.text("rival"), Tally.read(row)),
                        id.platform(),
                        id.id())
                .map(rows -> rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** The choices for play at one tap. Unless they hold a level, it is the one above the best that the person has beaten. */
    public static PartialOptions atNextLevel(Tx tx, PersonId id, PartialOptions choices) {
        if (choices.get(Option.LEVEL).isPresent()) {
            return choices;
        }
        Map<String, Tally> tallies = byRival(tx, id).get();
        return Arrays.stream(Level.values())
                .filter(level ->
                        tallies.getOrDefault(level.code(), new Tally(0, 0)).won() > 0)
                .max(Comparator.naturalOrder())
                .map(best -> choices.with(Option.LEVEL, best.next().orElse(best).code()))
                .orElseGet(() -> ChatPolicy.forNewcomers(choices));
    }

    static Later<Streak> streak(Tx tx, PersonId id) {
        return tx.askFirst(
                        "SELECT streak, best_streak FROM people" + PersonRepository.ONE,
                        row -> new Streak(row.integer("streak"), row.integer("best_streak")),
                        id.platform(),
                        id.id())
                .map(found -> found.orElse(new Streak(0, 0)));
    }

    static void forget(Tx tx, PersonId id) {
        tx.update("DELETE FROM records" + PersonRepository.ONE, id.platform(), id.id());
    }
}
