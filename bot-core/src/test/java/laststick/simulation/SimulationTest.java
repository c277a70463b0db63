package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Runs the simulation. docs/contributing.md tells how to repeat a failure, and how to run it for longer. */
class SimulationTest {
    /** A long run is many worlds with consecutive seeds, so that a failure is quick to repeat and memory stays flat. */
    private static final int ACTIONS_A_WORLD = 2500;

    private static final int FEWEST_WORLDS = 3;
    private static final int MOST_WORLDS = 10;

    /** What the checks must have had to go on, or they would pass without having looked at it. */
    private static final List<String> NEEDED = List.of(
            "moves",
            "moves by the fuse",
            "ended: played",
            "ended: expired",
            "prizes",
            "menu pages",
            "party turns",
            "party cards found current",
            "party pages found current",
            "rush turns",
            "rush cards found current",
            "rush pages found current",
            "audits with puzzle_reminders",
            "audits with dared_runs",
            "audits with calls",
            "audits with tournament_askers",
            "audits with honours",
            "audits with blocks",
            "decided by the coin",
            "presses of Play faster",
            "hints bought",
            "races decided",
            "queues for a winner",
            "five matches at once",
            "redeliveries",
            "cards found current",
            "players' pages found current",
            "onlookers' pages found current",
            "visitors' pages found current",
            "cards woken");

    private final long firstSeed = Long.getLong("simulation.seed", 1);
    private final Long askedFor = Long.getLong("simulation.actions");
    private final Map<String, Integer> seen = new TreeMap<>();

    @Test
    void nothingThatPeopleOrFaultsDoBreaksAPromise() {
        long done = 0;
        for (long seed = firstSeed; !isEnough(done); seed++) {
            int actions = askedFor == null ? ACTIONS_A_WORLD : (int) Math.min(askedFor - done, ACTIONS_A_WORLD);
            run(seed, actions, what -> seen.merge(what, 1, Integer::sum));
            done += actions;
        }
        System.out.printf("Simulated %d actions from seed %d: %s%n", done, firstSeed, seen);

        if (askedFor == null) {
            assertThat(seen.keySet()).containsAll(NEEDED);
        }
    }

    /** Any new button changes what a seed plays, so it goes on until the rare things have happened too. */
    private boolean isEnough(long done) {
        if (askedFor != null) {
            return done >= askedFor;
        }
        long worlds = done / ACTIONS_A_WORLD;
        return worlds >= MOST_WORLDS
                || (worlds >= FEWEST_WORLDS && seen.keySet().containsAll(NEEDED));
    }

    private static void run(long seed, int actions, Consumer<String> seen) {
        Simulation simulation = new Simulation(seed, seen);
        try (simulation) {
            simulation.run(actions);
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError(
                    "Repeat with -Dsimulation.seed=%d -Dsimulation.actions=%d%n%s%nThe last actions:%n%s"
                            .formatted(seed, actions, failure, simulation.lastActions()),
                    failure);
        }
    }
}
