package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import laststick.FakeInteraction;
import laststick.Message;
import laststick.World;
import laststick.platform.Event;
import laststick.platform.Place;
import laststick.runtime.store.Databases;

/** One world, in which a seed decides all that people do and all that goes wrong. */
final class Simulation implements AutoCloseable {
    private static final int ACTIONS_KEPT = 25;
    private static final int ACTIONS_BETWEEN_HEALINGS = 1000;

    private final Random random;
    private final Consumer<String> seen;
    private final World world;
    private final FaultInjector weather;
    private final Crowd crowd;
    private final Auditor auditor;
    private final Screens screens;
    private final OpenPages visitors;
    private final Visitors guests;
    private final PartyGoers partyGoers;
    private final RushPages rushes;
    private final boolean withTable;
    private final List<Event.Act> earlier = new ArrayList<>();
    private final Deque<String> lastActions = new ArrayDeque<>();

    Simulation(long seed, Consumer<String> seen) {
        this.seen = seen;
        // Neighbouring seeds would otherwise begin alike.
        random = new Random(new SplittableRandom(seed).nextLong());
        world = new World(Databases.inMemory(), seed);
        world.clock.letLoopsRace(random);
        boolean throttled = seed % 3 != 0;
        world.pace(/* flourishes= */ seed % 2 != 0, throttled);
        withTable = seed % 4 != 2;
        if (withTable) {
            world.serveTable();
        }
        auditor = new Auditor(world, seen);
        screens = new Screens(world, auditor, throttled, seen);
        weather = new FaultInjector(world, random, screens);
        crowd = new Crowd(world, random, auditor);
        world.ownedBy(crowd.owners());
        visitors = new OpenPages(world, random, crowd, auditor, seen);
        guests = new Visitors(world, random, crowd, auditor, seen);
        partyGoers = new PartyGoers(world, random, crowd, seen);
        rushes = new RushPages(world, random, crowd, seen);
    }

    void run(int actions) {
        for (int action = 1; action <= actions; action++) {
            takeAnAction();
            check();
            if (action % ACTIONS_BETWEEN_HEALINGS == 0 || action == actions) {
                heal();
            }
        }
    }

    String lastActions() {
        return String.join("\n", lastActions);
    }

    @Override
    public void close() {
        world.close();
    }

    private void takeAnAction() {
        // What is done at a table goes on beside whatever else happens, in the same commit or the same crash.
        if (withTable && random.nextInt(4) == 0) {
            note(visitors.act());
        }
        if (withTable && random.nextInt(16) == 0) {
            note(guests.act());
        }
        if (withTable && random.nextInt(6) == 0) {
            note(partyGoers.act());
        }
        if (withTable && random.nextInt(10) == 0) {
            note(rushes.act());
        }
        int roll = random.nextInt(1000);
        if (roll < 680) {
            world.deliver(act());
        } else if (roll < 720) {
            world.deliver(act(), act(), act());
        } else if (roll < 740) {
            deliverTwice();
        } else if (roll < 750 && !earlier.isEmpty()) {
            world.deliver(noted(again(earlier.get(random.nextInt(earlier.size())))));
        } else if (roll < 755) {
            crashDuringAnAct();
        } else if (roll < 775) {
            note(weather.change());
        } else if (roll < 783) {
            crowd.anyMessage().ifPresent(message -> {
                note("delete " + message.address());
                message.delete();
            });
        } else if (roll < 786) {
            Place chat = crowd.anyChat();
            note("remove the bot from " + chat.chat());
            weather.shut(chat);
            world.deliver(new Event.Removed(chat));
        } else if (roll < 788) {
            Event.Moved moved = noted(crowd.upgradeAGroup());
            weather.shutForGood(moved.from());
            world.deliver(moved, moved);
        } else if (roll < 790) {
            Duration time = noted(Duration.ofHours(random.nextInt(10) == 0 ? 24 * 31 : random.nextInt(30)));
            if (roll == 788) {
                world.clock.jump(time);
            } else {
                world.skip(time);
            }
        } else {
            world.clock.pass(noted(Duration.ofMillis(random.nextInt(roll < 980 ? 4000 : 40_000))));
        }
        world.clock.settle();
    }

    private Event.Act act() {
        Event.Act act = noted(crowd.nextAct());
        if (act instanceof Event.Press press && press.data().startsWith("1:faster:")) {
            seen.accept("presses of Play faster");
        }
        weather.openedBy(act);
        earlier.add(act);
        return act;
    }

    private void deliverTwice() {
        Event.Act act = act();
        world.deliver(act);
        if (weather.databaseIsSound()) {
            check();
            List<Integer> before = auditor.fingerprint();
            world.deliver(noted(again(act)));
            assertThat(auditor.fingerprint()).as("an event counts once").isEqualTo(before);
            seen.accept("redeliveries");
        }
    }

    private void crashDuringAnAct() {
        Event.Act act = act();
        world.enqueue(act);
        int steps = random.nextInt(6);
        IntStream.range(0, steps).forEach(step -> world.clock.step());
        note("crash after " + steps + " steps");
        screens.checkCallsBeforeACrash();
        weather.loseTokens();
        world.restartAfter(Duration.ofSeconds(random.nextInt(30)));
        world.deliver(again(act));
        visitors.reconnect();
        guests.reconnect();
        partyGoers.reconnect();
        rushes.reconnect();
        seen.accept("crashes");
    }

    private void check() {
        weather.sparingTheDatabase(auditor::audit);
        weather.sparingTheDatabase(partyGoers::check);
        weather.sparingTheDatabase(rushes::check);
        screens.checkCalls();
        visitors.check();
        guests.check();
        world.checkConduct();
    }

    /** Ends every fault, lets the bot catch up, and wakes the cards that sleep. */
    private void heal() {
        note("heal");
        weather.clear();
        // A removal or a migration may be waiting for its next try at the database.
        world.pass(3);
        crowd.unblockAll();
        catchUp();
        for (Message message : screens.dormant()) {
            crowd.nudge(message).ifPresent(press -> {
                world.deliver(noted(press));
                world.pass(0.2);
                seen.accept("cards woken");
            });
        }
        catchUp();
        screens.checkCurrent(weather::canReach);
    }

    private void catchUp() {
        for (int seconds = 0; screens.anyBehind(); seconds++) {
            assertThat(seconds).as("seconds for every card to catch up").isLessThan(600);
            world.pass(1);
        }
        check();
    }

    private static Event.Act again(Event.Act act) {
        FakeInteraction deed = ((FakeInteraction) act.interaction()).again();
        if (act instanceof Event.Press press) {
            return new Event.Press(deed, press.data(), press.address(), press.ephemeral());
        }
        if (act instanceof Event.Command command) {
            return new Event.Command(deed, command.name(), command.arguments(), command.friend());
        }
        if (act instanceof Event.InlineQuery search) {
            return new Event.InlineQuery(deed, search.query(), search.sent());
        }
        return act instanceof Event.Typed typed
                ? new Event.Typed(deed, typed.text(), null, false)
                : new Event.Added(deed);
    }

    private <T> T noted(T what) {
        note(
                what instanceof Event.Act act
                        ? act.interaction().person().name() + " in "
                                + act.interaction().place().chat() + ": " + act
                        : what.toString());
        return what;
    }

    private void note(String action) {
        lastActions.add(world.clock.instant() + " " + action);
        if (lastActions.size() > ACTIONS_KEPT) {
            lastActions.remove();
        }
    }
}
