package laststick.features.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Friend;
import laststick.platform.Place;
import laststick.runtime.store.Databases;
import laststick.runtime.store.TestDatabases;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Prints how long each command holds the store in a group of 20,000 members with 200,000 results, of which one member has
 * won 5,000. It runs only when asked for by name.
 */
class LargeGroupBenchmark {
    private static final String NUMBERS =
            "WITH RECURSIVE n (i) AS (SELECT CAST(? AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < ?) ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void measure(String kind) {
        try (World world = World.directlyOn(
                kind.equals("SQLite") ? Databases.sqlite(folder.resolve("large.db")) : TestDatabases.postgres())) {
            // The first group is small, and only has the code loaded.
            for (int members : List.of(20, 20_000)) {
                play(world, members, members == 20 ? "" : kind);
            }
        }
    }

    private static void play(World world, int members, String label) {
        User ada = world.user(world.telegram, "Ada").asAdmin(true);
        User ben = world.user(world.telegram, "Ben");
        Place group = world.group(world.telegram);
        beats(world, ben, ada, group);
        fill(world, ben, members);
        Stopwatch watch = new Stopwatch(world, label);

        for (String command : List.of(
                "/top", "/top month", "/top rush", "/top puzzle", "/top champions", "/stats", "/settings bar")) {
            watch.time(command, () -> ada.sends(group, command));
        }
        watch.time("/stats @name", () -> ada.sends(group, "/stats", new Friend.ByUsername("m7")));
        watch.time("a whole match", () -> beats(world, ben, ada, group));
        watch.time("bar", () -> ada.sends(group, "/settings bar", ben));
        watch.time("unbar", () -> ada.sends(group, "/settings unbar", ben));
        watch.time("/forget", () -> ben.presses(ben.sends("/forget"), "Erase everything"));
        watch.time("a match after it", () -> beats(world, ada, ben, group));
        watch.time("reset", () -> ada.sends(group, "/settings top reset"));
        watch.time("clean-up", () -> world.restartAfter(Duration.ofDays(400)), false);
        assertThat(world.rowsIn("rated_results")).isLessThan(members * 10);
    }

    private static void beats(World world, User winner, User loser, Place group) {
        Message card = winner.sends(group, "/challenge starts=coin", loser);
        loser.presses(card, "Accept");
        loser.presses(card, "Resign");
        world.pass(0.6);
        loser.presses(card, "Resign");
    }

    private static void fill(World world, User star, int members) {
        String from = " FROM n, members m WHERE m.platform = 'telegram' AND m.person = '"
                + star.person().id().id() + "'";
        String winner = "CASE WHEN i % 40 = 0 THEN person ELSE 'p' || (1 + i % " + members + ") END";
        String pair = winner + ", 'p' || (1 + (i * 7 + i / 41) % " + members + ")";
        insert(world, members, """
                INSERT INTO members (group_id, platform, person, name, username, departed, played_at, gain_season,
                    gain_month, gain, gain_won, rush_best, puzzle_on, puzzle_tries, puzzle_seconds)
                SELECT group_id, platform, 'p' || i, 'M' || i, 'm' || i, 0, played_at - i, gain_season, gain_month,
                    i % 97, 1, 1 + i % 31, played_at / 86400000, 1 + i % 3, 1 + i % 200""" + from);
        insert(world, members, """
                INSERT INTO ratings (group_id, platform, person, name, username, rating, won, lost)
                SELECT group_id, platform, 'p' || i, 'M' || i, 'm' || i, 990 + i % 400, 10, 10""" + from);
        insert(world, members * 10, """
                INSERT INTO rated_results (match_id, group_id, platform, winner, loser, points, rated_at, rated_month, counted)
                SELECT group_id || (i * 7919 % 200003), group_id, platform,
                """ + pair + ", 16, played_at - i, gain_month, 1" + from);
        insert(
                world,
                members * 10,
                "INSERT INTO rivalries SELECT group_id, platform, " + pair + ", 1, played_at - i" + from
                        + " ON CONFLICT DO NOTHING");
    }

    private static void insert(World world, int rows, String sql) {
        for (int done = 0; done < rows; done += 5_000) {
            Object[] range = {done + 1, Math.min(rows, done + 5_000)};
            world.inStore(tx -> tx.update(NUMBERS + sql, range));
        }
    }

    private record Stopwatch(World world, String label) {
        void time(String what, Runnable act) {
            time(what, act, true);
        }

        /** Times the act, and then each tenth of a second in which it may have left batches to do. */
        void time(String what, Runnable act, boolean timesTheAct) {
            double first = millis(act);
            double longest = 0;
            for (int tick = 0; tick < (timesTheAct ? 150 : 900); tick++) {
                longest = Math.max(longest, millis(() -> world.pass(0.1)));
            }
            if (!label.isEmpty()) {
                System.out.printf(
                        "%-10s %-17s %5.1f ms, longest batch after it %5.1f ms%n",
                        label, what, timesTheAct ? first : 0, longest);
            }
        }

        private static double millis(Runnable work) {
            long start = System.nanoTime();
            work.run();
            return (System.nanoTime() - start) / 1e6;
        }
    }
}
