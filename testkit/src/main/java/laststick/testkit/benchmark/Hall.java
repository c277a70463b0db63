package laststick.testkit.benchmark;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import laststick.testkit.FakeChat;
import laststick.testkit.FakePlatform;
import laststick.testkit.FakeUser;

/** A fake platform full of tables, and the ways of keeping them busy. */
final class Hall implements AutoCloseable {
    private static final Duration DISTANCE = Duration.ofMillis(50);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final Platform platform;
    final FakePlatform fake;

    private final int atOnce;
    private final Map<FakeChat, Actors> byChat = new ConcurrentHashMap<>();
    private final LongAdder presses = new LongAdder();
    /** How an act of a rush gets to the fake. */
    private volatile Executor wayIn = Runnable::run;

    Hall(Platform platform) {
        this(platform, Run.GROUPS);
    }

    /** @param atOnce how many acts a rush keeps under way */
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

    /** From now on, whatever the platform sends takes a round trip to reach the bot, and what the bot sends takes none. */
    void moveAway() {
        fake.delayAnswers(DISTANCE);
        // On Telegram an act comes in the answer to a poll. On Discord it comes by the gateway, which is not held back.
        if (platform == Platform.DISCORD) {
            wayIn = CompletableFuture.delayedExecutor(DISTANCE.toMillis(), TimeUnit.MILLISECONDS, Runnable::run);
        }
    }

    /** The groups are spread evenly over the course of a match, so that every stretch has the whole mix. */
    List<Actors> seatRegulars(int count) {
        List<Actors> groups = seat(count, () -> {
            Regulars group = new Regulars(fake);
            byChat.put(group.chat, group);
            return group.act().thenApply(challenged -> group);
        });
        // Each pass takes one act from those who are to end up further on.
        for (int pass = 1; pass < Regulars.ACTS_A_MATCH; pass++) {
            groups.stream()
                    .limit((long) count * pass / Regulars.ACTS_A_MATCH)
                    .map(Actors::act)
                    .toList()
                    .forEach(this::await);
        }
        // Otherwise those at the same stage would act side by side.
        Collections.shuffle(groups, new Random(1));
        return groups;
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

    private <T> List<T> seat(int count, Supplier<CompletableFuture<T>> opening) {
        List<T> tables = new ArrayList<>();
        while (tables.size() < count) {
            // The batches grow slowly: a process that has only just started cannot answer hundreds in Discord's 3 s.
            int size = Math.min(1 + tables.size() / 8, Math.min(Run.GROUPS, count - tables.size()));
            List<CompletableFuture<T>> batch =
                    Stream.generate(opening).limit(size).toList();
            batch.forEach(table -> tables.add(await(table)));
        }
        return tables;
    }

    /** Keeps acts under way, at most one a chat. The chats take turns. */
    Rush rush(List<? extends Actors> chats) {
        return new Rush(new ConcurrentLinkedQueue<>(chats));
    }

    /** How many presses and commands in a rush have had both their answer and their card. */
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

    /** Acts that follow each other as fast as they are answered, until closed. */
    final class Rush implements AutoCloseable {
        private final Queue<Actors> waiting;
        private final List<CompletableFuture<Void>> hands;
        private volatile boolean over;

        private Rush(Queue<Actors> waiting) {
            this.waiting = waiting;
            hands = Stream.generate(CompletableFuture<Void>::new)
                    .limit(Math.min(atOnce, waiting.size()))
                    .toList();
            hands.forEach(this::actNext);
        }

        private void actNext(CompletableFuture<Void> hand) {
            if (over) {
                hand.complete(null);
                return;
            }
            Actors chat = waiting.remove();
            CompletableFuture.completedFuture(chat)
                    .thenComposeAsync(Actors::act, wayIn)
                    .thenRun(() -> {
                        presses.increment();
                        waiting.add(chat);
                        actNext(hand);
                    })
                    .exceptionally(failure -> {
                        hand.completeExceptionally(failure);
                        return null;
                    });
        }

        /** Fails if any act was left without its answer or its card. */
        @Override
        public void close() {
            over = true;
            hands.forEach(Hall.this::await);
        }
    }
}
