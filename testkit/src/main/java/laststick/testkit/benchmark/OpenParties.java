package laststick.testkit.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.testkit.table.FakePage;
import laststick.testkit.telegram.MiniApps;

/** Parties of six at the table: how soon a move reaches the other five pages. */
final class OpenParties {
    private static final int PARTIES = 100;
    private static final int SEATS = 6;

    /** About 1,000 scenes a second. A party then plays 85 of its 90 sticks. */
    private static final int PER_SECOND = 170;

    private static final int MOST_MILLIS = 50;

    private OpenParties() {}

    static void measure(Run run) throws IOException, InterruptedException {
        int port = Bot.freePort();
        try (Hall hall = new Hall(Platform.TELEGRAM);
                Bot bot = Bot.withTable(run, hall, port)) {
            List<List<FakePage>> parties = Stream.generate(() -> start(hall, port))
                    .limit(run.count(PARTIES))
                    .toList();
            steady(hall, parties, run.seconds(20));
            double[] millis = steady(hall, parties, run.seconds(30));
            double p99 = millis[millis.length * 99 / 100];
            run.target(
                    p99 < MOST_MILLIS,
                    "A move reaches the other five pages: p99 %.1f ms (under %d); median %.1f ms, slowest %.1f ms, of %,d",
                    p99,
                    MOST_MILLIS,
                    millis[millis.length / 2],
                    millis[millis.length - 1],
                    millis.length);
            run.note("%,d parties: %.0f MB of live heap", parties.size(), bot.liveHeapMegabytes());
        }
    }

    /** Each wait counts from when its move was due, so a stall also counts against the moves that it holds up. */
    private static double[] steady(Hall hall, List<List<FakePage>> parties, Duration length) {
        List<CompletableFuture<Double>> waits = new ArrayList<>();
        long began = System.nanoTime();
        for (int i = 0; i < length.toSeconds() * PER_SECOND; i++) {
            long due = began + TimeUnit.SECONDS.toNanos(i) / PER_SECOND;
            if (i >= parties.size()) {
                hall.await(waits.get(i - parties.size()));
            }
            while (System.nanoTime() - due < 0) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            waits.add(move(parties.get(i % parties.size())).thenApply(seen -> (seen - due) / 1e6));
        }
        return waits.stream().mapToDouble(hall::await).sorted().toArray();
    }

    /** The pages are in the order of their seats. */
    private static List<FakePage> start(Hall hall, int port) {
        List<FakePage> pages = Stream.generate(() -> new FakePage(port)
                        .hello("launchData", MiniApps.launchData(hall.fake.user("Ada"), "", Instant.now())))
                .limit(SEATS)
                .toList();
        FakePage host = pages.get(0);
        CompletableFuture<JsonNode> opened = host.next(message -> message.has("party"));
        ask(hall, host, FakePage.request("party"));
        JsonNode signUp = hall.await(opened);
        for (FakePage guest : pages.subList(1, SEATS)) {
            ask(
                    hall,
                    guest,
                    FakePage.request("join")
                            .put("text", signUp.at("/party/code").asText()));
        }
        List<CompletableFuture<JsonNode>> begun = pages.stream()
                .map(page -> page.next(message -> message.has("scene")))
                .toList();
        ask(
                hall,
                host,
                FakePage.request("signup")
                        .put("match", signUp.path("id").asText())
                        .put("text", "start"));
        begun.forEach(hall::await);
        return pages;
    }

    private static void ask(Hall hall, FakePage page, ObjectNode request) {
        JsonNode answer = hall.await(page.ask(request));
        if (!answer.path("done").asBoolean()) {
            throw new IllegalStateException("The table refused " + request + ": " + answer);
        }
    }

    /** Takes one stick. Completes once all six pages have it, with the time when the last of the other five did. */
    private static CompletableFuture<Long> move(List<FakePage> pages) {
        JsonNode scene = pages.get(0).shown();
        FakePage mover = pages.get(scene.at("/turn/mover").asInt());
        List<Integer> rows = mover.rows();
        int row = IntStream.range(0, rows.size())
                .filter(each -> rows.get(each) > 0)
                .findFirst()
                .orElseThrow();
        CompletableFuture<Long> seen = pages.stream()
                .filter(page -> !page.equals(mover))
                .map(page -> page.next(message -> message.at("/scene/step").asInt()
                                > scene.path("step").asInt())
                        .thenApply(message -> System.nanoTime()))
                .reduce((one, other) -> one.thenCombine(other, Math::max))
                .orElseThrow();
        return mover.ask(mover.take(row, 1)).thenCompose(answer -> seen);
    }
}
