package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import laststick.testkit.FakeChat;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;

/** A fake platform full of tables, and the ways of keeping them busy. */
final class Hall implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final Platform platform;
    final FakePlatform fake;

    private final int atOnce;
    private final Map<FakeChat, Table> byChat = new ConcurrentHashMap<>();
    private final LongAdder presses = new LongAdder();

    Hall(Platform platform) {
        this(platform, Run.GROUPS);
    }

    /** @param atOnce how many presses a rush keeps under way */
    Hall(Platform platform, int atOnce) {
        this(platform, platform.start(), atOnce);
        fake.onChange(message -> requireNonNull(byChat.get(message.chat())).shown(message));
    }

    /** For a measurement that seats its own players, and watches the fake itself. */
    Hall(Platform platform, FakePlatform fake, int atOnce) {
        this.platform = platform;
        this.fake = fake;
        this.atOnce = atOnce;
    }

    /** Each is a group of its own, in which a challenge has been made and accepted. */
    List<Table> seatFriends(int count) {
        return seat(count, () -> {
            FakeUser ada = fake.user("Ada");
            FakeUser ben = fake.user("Ben");
            FakeChat group = fake.group(ada);
            Table table = new Table(fake, ada, ben);
            return open(table, group, () -> fake.command(ada, group, "challenge", ben, "starts=me"))
                    .thenCompose(posted -> table.press())
                    .thenApply(accepted -> table);
        });
    }

    /** Each is someone's direct message, with a match against the bot. */
    List<Table> seatAlone(int count) {
        return seat(count, () -> {
            FakeUser ada = fake.user("Ada");
            FakeChat direct = fake.directWith(ada);
            Table table = new Table(fake, ada, ada);
            return open(table, direct, () -> fake.command(ada, direct, "play", null, "level=normal", "starts=me"))
                    .thenApply(posted -> table);
        });
    }

    private CompletableFuture<Long> open(Table table, FakeChat chat, Runnable command) {
        byChat.put(chat, table);
        CompletableFuture<Long> posted = table.nextCard();
        command.run();
        return posted;
    }

    private List<Table> seat(int count, Supplier<CompletableFuture<Table>> opening) {
        List<Table> tables = new ArrayList<>();
        while (tables.size() < count) {
            // The batches grow slowly: a process that has only just started cannot answer hundreds in Discord's 3 s.
            int size = Math.min(1 + tables.size() / 8, Math.min(Run.GROUPS, count - tables.size()));
            List<CompletableFuture<Table>> batch =
                    Stream.generate(opening).limit(size).toList();
            batch.forEach(table -> tables.add(await(table)));
        }
        return tables;
    }

    /** Keeps presses under way, at most one a table. The tables take turns. */
    Rush rush(List<Table> tables) {
        return rush(new ConcurrentLinkedQueue<>(tables));
    }

    /** The same, from a thread-safe queue that is left in the order in which the tables are next due. */
    Rush rush(Queue<Table> waiting) {
        return new Rush(waiting);
    }

    /** How many presses in a rush have had both their answer and their card. */
    long presses() {
        return presses.sum();
    }

    <T> T await(CompletableFuture<T> work) {
        try {
            return work.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        } catch (CompletionException e) {
            throw new IllegalStateException(platform + " got no answer or no card", e);
        }
    }

    /** A figure does not count if the real platform would have refused a call. */
    @Override
    public void close() {
        List<String> violations = fake.violations();
        fake.close();
        if (!violations.isEmpty()) {
            throw new IllegalStateException(
                    platform + " refused " + violations.size() + " calls, first: " + violations.get(0));
        }
    }

    /** Presses that follow each other as fast as they are answered, until closed. */
    final class Rush implements AutoCloseable {
        private final Queue<Table> waiting;
        private final List<CompletableFuture<Void>> hands;
        private volatile boolean over;

        private Rush(Queue<Table> waiting) {
            this.waiting = waiting;
            hands = Stream.generate(CompletableFuture<Void>::new)
                    .limit(Math.min(atOnce, waiting.size()))
                    .toList();
            hands.forEach(this::pressNext);
        }

        private void pressNext(CompletableFuture<Void> hand) {
            if (over) {
                hand.complete(null);
                return;
            }
            Table table = waiting.remove();
            table.press()
                    .thenRun(() -> {
                        presses.increment();
                        waiting.add(table);
                        pressNext(hand);
                    })
                    .exceptionally(failure -> {
                        hand.completeExceptionally(failure);
                        return null;
                    });
        }

        /** Fails if any press was left without its answer or its card. */
        @Override
        public void close() {
            over = true;
            hands.forEach(Hall.this::await);
        }
    }
}
