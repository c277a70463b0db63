package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import laststick.InMemoryPlatform;
import laststick.World;
import laststick.platform.Event;
import laststick.platform.Outcome;
import laststick.platform.Place;
import laststick.runtime.store.StoreException;

/** What is going wrong just now with the networks and the database. */
final class FaultInjector {
    private final World world;
    private final Random random;
    private final Screens screens;
    private final Set<Place> shut = new HashSet<>();
    private final Set<Place> shutForGood = new HashSet<>();

    /** The addresses on Discord that only a press can reach, since a restart lost their tokens. */
    private final Set<String> tokenless = new HashSet<>();

    private double callsFailing;
    private double callsLagging;
    private double commitsFailing;

    FaultInjector(World world, Random random, Screens screens) {
        this.world = world;
        this.random = random;
        this.screens = screens;
        world.database.failCommitsWhen(() -> commitsFailing > 0 && random.nextDouble() < commitsFailing);
        connect(world.telegram);
        connect(world.discord);
    }

    /** Returns what it has changed to. */
    String change() {
        calm();
        InMemoryPlatform network = random.nextBoolean() ? world.telegram : world.discord;
        switch (random.nextInt(12)) {
            case 0, 1 -> callsFailing = 0.3;
            case 2 -> callsFailing = 1;
            case 3, 4 -> callsLagging = 0.5;
            case 5 -> network.goDown();
            case 6 -> commitsFailing = 0.3;
            case 7 -> {
                commitsFailing = random.nextBoolean() ? 1 : 0.1;
                callsFailing = 0.2;
                callsLagging = 0.2;
            }
            default -> evictCaches();
        }
        return "calls failing %s, lagging %s, commits failing %s, %s up: %s"
                .formatted(callsFailing, callsLagging, commitsFailing, network.name(), network.ready());
    }

    void clear() {
        calm();
        shut.clear();
        tokenless.clear();
    }

    void shut(Place chat) {
        shut.add(chat);
    }

    void shutForGood(Place chat) {
        shutForGood.add(chat);
    }

    /** An act shows that the bot is back in its chat, and a press brings a fresh token. */
    void openedBy(Event.Act act) {
        Place place = act.interaction().place();
        shut.remove(place.wholeChat());
        if (act instanceof Event.Press press && place.platform().equals(world.discord.name())) {
            tokenless.remove(press.address());
        }
    }

    void loseTokens() {
        world.discord.messages().stream()
                .filter(message -> message.isPrivate() || message.place().isGuest())
                .forEach(message -> tokenless.add(message.address()));
    }

    boolean canReach(Place place) {
        return !shut.contains(place.wholeChat()) && !shutForGood.contains(place.wholeChat());
    }

    boolean databaseIsSound() {
        return commitsFailing == 0;
    }

    /** For the checks' own reading. */
    void sparingTheDatabase(Runnable work) {
        double before = commitsFailing;
        commitsFailing = 0;
        work.run();
        commitsFailing = before;
    }

    private void calm() {
        callsFailing = 0;
        callsLagging = 0;
        commitsFailing = 0;
        connect(world.telegram);
        connect(world.discord);
    }

    /** Any rollback empties every cache of the store. */
    private void evictCaches() {
        assertThatThrownBy(() -> world.inStore(tx -> {
                    throw new StoreException("evicting");
                }))
                .hasMessageContaining("evicting");
    }

    private void connect(InMemoryPlatform network) {
        network.heal();
        network.loseReplyWhen(call -> random.nextDouble() < callsFailing / 4);
        network.failWith(call -> fault(network, call));
        network.lagBy(call -> {
            Duration lag = Duration.ofMillis(
                    random.nextDouble() >= callsLagging ? 0 : random.nextInt(random.nextInt(10) == 0 ? 30_000 : 2000));
            screens.calledFor(call, lag);
            return lag;
        });
    }

    private Outcome fault(InMemoryPlatform network, InMemoryPlatform.Call call) {
        boolean needsAPress = network.equals(world.discord)
                && call.message() != null
                && tokenless.contains(call.message().address());
        if (needsAPress || !canReach(call.place())) {
            return new Outcome.Unreachable("no way in");
        }
        if (random.nextDouble() >= callsFailing) {
            return null;
        }
        return switch (random.nextInt(10)) {
            case 0, 1 -> new Outcome.Wait(Duration.ofSeconds(1 + random.nextInt(20)));
            case 2 -> new Outcome.Forbidden("Send Messages");
            case 3, 4 -> new Outcome.Refused("400");
            default -> new Outcome.Failed("502");
        };
    }
}
