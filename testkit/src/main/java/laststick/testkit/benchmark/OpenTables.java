package laststick.testkit.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import laststick.testkit.table.FakePage;
import laststick.testkit.telegram.MiniApps;

/** The table: what open pages cost in heap, and how soon a move reaches the rival's. */
final class OpenTables {
    private static final int MATCHES = 2000;
    private static final int PER_SECOND = 500;
    private static final int MOST_MILLIS = 50;
    private static final int HEAP_MEGABYTES = 256;

    private record Pages(FakePage red, FakePage blue) {}

    private OpenTables() {}

    static void measure(Run run) throws IOException, InterruptedException {
        int port = freePort();
        try (Hall hall = new Hall(Platform.TELEGRAM);
                Bot bot = Bot.withTable(run, hall, port)) {
            List<Table> matches = hall.seatFriends(run.count(MATCHES));
            List<Pages> tables = matches.stream()
                    .map(match -> new Pages(open(port, match, 0), open(port, match, 1)))
                    .toList();
            steady(hall, tables, OpenTables::move, PER_SECOND, run.seconds(40));
            Duration processor = bot.processorTime();
            // Nearly to the end of the matches. A full collection would be missing from a short stretch,
            // or would fill its slowest 1%.
            double[] millis = steady(hall, tables, OpenTables::move, PER_SECOND, run.seconds(150));
            run.note(
                    "%,d us of processor a move, its card included",
                    bot.processorTime().minus(processor).toNanos() / 1000 / millis.length);
            double p99 = millis[millis.length * 99 / 100];
            run.target(
                    p99 < MOST_MILLIS,
                    "A move reaches the rival's table: p99 %.1f ms (under %d); median %.1f ms, slowest %.1f ms, of %,d",
                    p99,
                    MOST_MILLIS,
                    millis[millis.length / 2],
                    millis[millis.length - 1],
                    millis.length);
            double heap = bot.liveHeapMegabytes();
            run.target(
                    heap < HEAP_MEGABYTES,
                    "%,d matches, each open on two pages: %.0f MB of live heap (under %d), %.0f MB resident at most",
                    tables.size(),
                    heap,
                    HEAP_MEGABYTES,
                    bot.peakResidentMegabytes());
        }
    }

    private static FakePage open(int port, Table match, int player) {
        return new FakePage(port).hello("launchData", launchData(match, player));
    }

    private static String launchData(Table match, int player) {
        return MiniApps.launchData(match.players().get(player), match.matchId(), Instant.now());
    }

    /** Each wait counts from when its move was due, so a stall also counts against the moves that it holds up. */
    static <T> double[] steady(
            Hall hall, List<T> tables, Function<T, CompletableFuture<Long>> move, int perSecond, Duration length) {
        List<CompletableFuture<Double>> waits = new ArrayList<>();
        long began = System.nanoTime();
        for (int i = 0; i < length.toSeconds() * perSecond; i++) {
            long due = began + TimeUnit.SECONDS.toNanos(i) / perSecond;
            if (i >= tables.size()) {
                hall.await(waits.get(i - tables.size()));
            }
            while (System.nanoTime() - due < 0) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            waits.add(move.apply(tables.get(i % tables.size())).thenApply(seen -> (seen - due) / 1e6));
        }
        return waits.stream().mapToDouble(hall::await).sorted().toArray();
    }

    /** Takes one stick, or chooses to start. Completes once both pages have it, with the time when the rival's did. */
    private static CompletableFuture<Long> move(Pages table) {
        JsonNode scene = table.red.shown();
        boolean reds = scene.at("/turn/mover").asInt() == 0;
        FakePage mover = reds ? table.red : table.blue;
        List<Integer> rows = mover.rows();
        ObjectNode action = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row) > 0)
                .mapToObj(row -> mover.take(row, 1))
                .findFirst()
                .orElseGet(() -> mover.action("first"));
        CompletableFuture<Long> seen = (reds ? table.blue : table.red)
                .next(message ->
                        message.at("/scene/step").asInt() > scene.path("step").asInt())
                .thenApply(message -> System.nanoTime());
        return mover.ask(action).thenCompose(answer -> seen);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
