package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Runs the simulation. docs/contributing.md tells how to repeat a failure, and how to run it for longer. */
class SimulationTest {
    /** A long run is many worlds with consecutive seeds, so that a failure is quick to repeat and memory stays flat. */
    private static final int ACTIONS_A_WORLD = 2500;

    private final long firstSeed = Long.getLong("simulation.seed", 1);
    private final long actions = Long.getLong("simulation.actions", 3 * ACTIONS_A_WORLD);

    @Test
    void nothingThatPeopleOrFaultsDoBreaksAPromise() {
        Map<String, Integer> seen = new TreeMap<>();
        long seed = firstSeed;
        for (long left = actions; left > 0; left -= ACTIONS_A_WORLD) {
            run(seed++, (int) Math.min(left, ACTIONS_A_WORLD), what -> seen.merge(what, 1, Integer::sum));
        }
        System.out.printf("Simulated %d actions with seeds %d to %d: %s%n", actions, firstSeed, seed - 1, seen);

        if (actions >= 3 * ACTIONS_A_WORLD) {
            assertThat(seen)
                    .as("what the checks had to go on")
                    .containsKeys(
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
        }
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
