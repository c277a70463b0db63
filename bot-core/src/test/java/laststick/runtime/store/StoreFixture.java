package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import laststick.base.Loop;

/** A store with one table of notes, whose queued work runs when the test says so. */
final class StoreFixture implements Loop, AutoCloseable {
    final Store store;
    private final Database database;
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final Queue<Runnable> alarms = new ArrayDeque<>();
    private Instant now = Instant.parse("2027-01-02T03:04:05Z");

    StoreFixture(Database database) {
        this.database = database;
        store = new Store(database, this);
        store.watchFrom(this);
        run(tx -> tx.update("CREATE TABLE IF NOT EXISTS notes (note TEXT PRIMARY KEY, number BIGINT)"))
                .join();
    }

    /** Text that no compression fits into an index's entry. */
    static String longText() {
        return Ids.draw(new Random(1), "abcdefghijklmnopqrstuvwxyzЖЯ世界", 9_000);
    }

    static Consumer<Tx> noting(String note) {
        return tx -> tx.update("INSERT INTO notes (note) VALUES (?)", note);
    }

    CompletableFuture<Void> write(String note) {
        return run(noting(note));
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        run(tx -> notes.addAll(tx.list("SELECT note FROM notes ORDER BY note", row -> row.text("note"))))
                .join();
        return notes;
    }

    CompletableFuture<Void> run(Consumer<Tx> work) {
        CompletableFuture<Void> done = store.submit(work);
        runWaiting();
        return done;
    }

    /** Lets seconds pass, with the store's watch ticking once in each. Queued work does not run. */
    void tick(int seconds) {
        for (int i = 0; i < seconds; i++) {
            now = now.plus(Duration.ofSeconds(1));
            alarms.remove().run();
        }
    }

    /** Lets seconds pass in which nobody plays. */
    void idle(int seconds) {
        for (int i = 0; i < seconds; i++) {
            tick(1);
            runWaiting();
        }
    }

    /** Lets a long time pass, with one tick at its end. */
    void skip(Duration time) {
        now = now.plus(time);
        idle(1);
    }

    static StoreException.Kind failureOf(CompletableFuture<Void> work) {
        assertThat(work).isCompletedExceptionally();
        return work.handle((done, failure) -> StoreException.kindOf(failure)).join();
    }

    void runWaiting() {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    @Override
    public Alarm at(Instant time, Runnable task) {
        alarms.add(task);
        return () -> alarms.remove(task);
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public void close() {
        store.close();
        database.close();
    }
}
