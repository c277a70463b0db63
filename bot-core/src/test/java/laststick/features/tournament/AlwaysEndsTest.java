package laststick.features.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Event;
import laststick.runtime.store.Databases;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class AlwaysEndsTest {
    /** What may befall a tournament. Those that end it are drawn less often. */
    enum Mishap {
        READY,
        MOVE,
        PLAY_OUT,
        RESIGN,
        STALL,
        NO_SHOW,
        STOP_MATCH,
        FORGET,
        RESTART,
        REPOST,
        STOP_ALL,
        REMOVAL
    }

    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    @Property(tries = 60, seed = "1901", shrinking = ShrinkingMode.OFF)
    void anyMixOfMishapsEndsWithOneChampionOrACancellation(
            @ForAll long seed, @ForAll @IntRange(min = 3, max = 13) int size, @ForAll boolean inChannel) {
        try (World world = new World(Databases.inMemory(), seed)) {
            Random random = new Random(seed);
            TournamentFixture cup = new TournamentFixture(world, inChannel ? world.discord : world.telegram)
                    .with(size)
                    .start();
            List<User> forgotten = new ArrayList<>();
            boolean calledOff = false;
            for (int step = 0; step < 30 && !cup.liveCards().isEmpty(); step++) {
                Mishap mishap = Mishap.values()[random.nextInt(Mishap.values().length)];
                calledOff = mishap == Mishap.STOP_ALL || mishap == Mishap.REMOVAL;
                if (calledOff && random.nextInt(8) > 0) {
                    calledOff = false;
                    continue;
                }
                befall(cup, mishap, random, forgotten);
                assertThat(cup.liveCards()).hasSizeLessThanOrEqualTo(inChannel ? 4 : size);
                if (calledOff) {
                    break;
                }
            }
            for (int pair = 1; pair < 2 * size && world.vitals().liveMatches() > 0; pair++) {
                cup.nobodyComes();
            }

            assertThat(cup.announcements())
                    .hasSize(calledOff ? 0 : 1)
                    .allSatisfy(announcement -> assertThat(cup.players)
                            .filteredOn(player -> !forgotten.contains(player)
                                    && announcement.result().contains(player.name()))
                            .hasSize(1));
            assertThat(world.<List<String>>inStore(
                            tx -> tx.list("SELECT state FROM tournaments", row -> row.text("state"))))
                    .containsExactly(calledOff ? "stopped" : "won");
            if (!calledOff) {
                assertThat(world.rowsIn("pairs WHERE winner IS NOT NULL")).isEqualTo(size - 1);
            }
            assertThat(world.vitals().liveMatches()).isZero();
            assertThat(world.rowsIn("timers")).isZero();
            assertThat(world.rowsIn("calls")).isZero();
            forgotten.forEach(cup::assertNothingKnownOf);
            // Both outcomes must come up.
            Statistics.collect(calledOff);
            Statistics.coverage(runs -> {
                runs.check(true).count(count -> count >= 5);
                runs.check(false).count(count -> count >= 30);
            });
        }
    }

    private static void befall(TournamentFixture cup, Mishap mishap, Random random, List<User> forgotten) {
        Message match = cup.liveCards().get(random.nextInt(cup.liveCards().size()));
        User player = random.nextBoolean() ? cup.red(match) : cup.blue(match);
        switch (mishap) {
            case READY -> cup.ready(player);
            case MOVE -> {
                cup.ready(match);
                cup.move(match);
            }
            case PLAY_OUT -> cup.playOut(match);
            case RESIGN -> cup.resign(player);
            case STALL -> cup.world.idle(Duration.ofMinutes(5));
            case NO_SHOW -> cup.nobodyComes();
            case STOP_MATCH -> cup.admin.presses(cup.adminTool("End a match"), "1");
            case FORGET -> {
                User leaving = cup.players.get(random.nextInt(cup.players.size()));
                cup.forget(leaving);
                forgotten.add(leaving);
            }
            case RESTART -> cup.world.restartAfter(Duration.ofMinutes(random.nextInt(3) * 4L));
            case REPOST -> cup.card = cup.admin.sends(cup.group, "/tournament");
            case STOP_ALL -> cup.admin.presses(cup.adminTool("End tournament"), "End tournament");
            case REMOVAL -> cup.world.deliver(new Event.Removed(cup.group));
        }
    }
}
