package laststick.store;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import laststick.time.Loop;

/** A store with one table of notes, whose queued work runs when the test says so. */
final class Notebook implements Loop, AutoCloseable {
    final Store store;
    private final Database database;
    private final Queue<Runnable> tasks = new ArrayDeque<>();

    Notebook(Database database) {
        this.database = database;
        store = new Store(database, this);
        run(tx -> tx.update("CREATE TABLE IF NOT EXISTS notes (note TEXT PRIMARY KEY, number BIGINT)"))
                .join();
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
        throw new UnsupportedOperationException("The store sets no alarms");
    }

    @Override
    public Instant instant() {
        return Instant.parse("2027-01-02T03:04:05Z");
    }

    @Override
    public void close() {
        store.close();
        database.close();
    }
}
