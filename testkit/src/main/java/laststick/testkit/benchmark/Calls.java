package laststick.testkit.benchmark;

import java.io.IOException;
import java.util.List;

/** How many calls to the platform a move between friends costs. */
final class Calls {
    private static final int MOVES = 15;

    private Calls() {}

    static void measure(Run run) throws IOException, InterruptedException {
        for (Platform platform : run.platforms) {
            int most = platform == Platform.DISCORD ? 1 : 2;
            try (Hall hall = new Hall(platform);
                    Bot unused = Bot.lastStick(run, hall)) {
                double calls = perMove(run, hall);
                run.target(calls <= most, "%s, Last Stick: %.2f calls a move (%d)", platform, calls, most);
            }
        }
    }

    private static double perMove(Run run, Hall hall) throws InterruptedException {
        List<Table> tables = hall.seatFriends(run.count(Run.GROUPS));
        int moves = run.count(MOVES);
        long before = hall.fake.calls();
        for (int move = 0; move < moves; move++) {
            // Nobody presses before the bot can have heard that the card arrived.
            Thread.sleep(300);
            // One at a time, since a move that has to queue is acknowledged first, which costs a call more.
            tables.forEach(table -> hall.await(table.press()));
        }
        // A needless call might come late.
        Thread.sleep(run.seconds(3).toMillis());
        return (double) (hall.fake.calls() - before) / (moves * tables.size());
    }
}
