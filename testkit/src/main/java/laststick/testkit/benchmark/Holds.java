package laststick.testkit.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import laststick.testkit.FakeUser;
import laststick.testkit.telegram.FakeTelegram;

/** The longest that a command or a clean-up in a very large group holds up a player in another chat. */
final class Holds {
    private static final int MOST_MILLIS = 100;
    private static final int MEMBERS = 20_000;
    private static final int ENTRANTS = 256;
    private static final int REHEARSALS = 3;
    /** The bot cleans up a minute after its start, which is a few seconds before it is ready. */
    private static final Duration BEFORE_CLEAN_UP = Duration.ofSeconds(55);

    private static final Duration LONGEST_STEP = Duration.ofSeconds(3);

    private final Run run;
    private final HoldsDatabase database;
    private final HoldsChats chats;
    private final Instant cleanUpAt = Instant.now().plus(BEFORE_CLEAN_UP);
    private boolean cleanedUp;

    private Holds(Run run, HoldsDatabase database, HoldsChats chats) {
        this.run = run;
        this.database = database;
        this.chats = chats;
    }

    static void measure(Run run) throws Exception {
        Path folder = run.newFolder();
        measure(run, folder, HoldsDatabase.sqlite(Bot.database(folder)));
        String server = System.getenv("LAST_STICK_TEST_POSTGRES");
        if (server == null) {
            run.note("Not measured on PostgreSQL: LAST_STICK_TEST_POSTGRES names no server.");
        } else {
            measure(run, run.newFolder(), HoldsDatabase.postgres(server));
        }
    }

    private static void measure(Run run, Path folder, HoldsDatabase database) throws Exception {
        FakeTelegram telegram = FakeTelegram.start().withoutRateLimits();
        FakeUser owner = telegram.user("Olga");
        Files.write(
                folder.resolve(".env"),
                List.of(
                        "LAST_STICK_ACCESS=approved",
                        "LAST_STICK_OWNERS=telegram:" + owner.id(),
                        "LAST_STICK_DATABASE=" + database.address));
        try (database;
                Hall hall = new Hall(Platform.TELEGRAM, telegram, 0);
                Bot unused = Bot.lastStick(run, folder, List.of(hall))) {
            new Holds(run, database, new HoldsChats(telegram, owner)).measure();
        }
    }

    private void measure() throws Exception {
        HoldsBystander bystander = new HoldsBystander(chats);
        HoldsGroup large = new HoldsGroup(chats, database, run.count(MEMBERS), run.count(ENTRANTS));
        database.addOldRows();
        database.settle();
        for (int round = 0; round < REHEARSALS; round++) {
            for (HoldsGroup.Step step : new HoldsGroup(chats, database, 20, 32).steps()) {
                step.prepare().run();
                bystander.longestWaitDuring(step.act(), Duration.ZERO);
            }
        }
        if (Instant.now().isAfter(cleanUpAt)) {
            throw new IllegalStateException("The machine is too busy: the clean-up began during the warm-up");
        }
        run.note("%s, nothing going on: %d ms", database, bystander.longestWaitDuring(() -> {}, Duration.ofSeconds(1)));
        for (HoldsGroup.Step step : large.steps()) {
            step.prepare().run();
            if (Instant.now().plus(LONGEST_STEP).plus(step.aftermath()).isAfter(cleanUpAt)) {
                watchCleanUp(bystander);
            }
            report(step.name(), bystander.longestWaitDuring(step.act(), step.aftermath()));
        }
        watchCleanUp(bystander);
    }

    /** It cannot be asked for, so it takes its turn among the steps when its time comes. */
    private void watchCleanUp(HoldsBystander bystander) throws Exception {
        if (!cleanedUp) {
            cleanedUp = true;
            Thread.sleep(Math.max(0, Duration.between(Instant.now(), cleanUpAt).toMillis()));
            report("the clean-ups", bystander.longestWaitDuring(database::awaitNoOldRows, Duration.ZERO));
        }
    }

    private void report(String what, long millis) {
        run.target(millis < MOST_MILLIS, "%s, %s: %d ms (under %d)", database, what, millis, MOST_MILLIS);
    }
}
