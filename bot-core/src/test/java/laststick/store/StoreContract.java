package laststick.store;

import static laststick.store.Notebook.noting;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the store does on every kind of database. */
abstract class StoreContract {
    Notebook book;

    abstract Database open() throws Exception;

    /** Makes the database vanish, and gives what brings it back. */
    abstract AutoCloseable takeAway() throws Exception;

    @BeforeEach
    void openBook() throws Exception {
        book = new Notebook(open());
    }

    @AfterEach
    void closeBook() {
        if (book != null) {
            book.close();
        }
    }

    @Test
    void everyKindOfValueComesBackAsItWent() {
        String text = "Robert'); DROP TABLE notes; -- ? 🎟 Ж";
        List<Object> read = new ArrayList<>();
        assertThat(book.run(tx -> {
                    String insert = "INSERT INTO notes VALUES (?, ?)";
                    tx.update(insert, text, Long.MAX_VALUE);
                    tx.update(insert, "time", tx.now());
                    tx.update(insert, "flag", true);
                    tx.update(insert, "nothing", null);
                    String select = "SELECT number FROM notes WHERE note = ?";
                    read.addAll(tx.list(select, row -> row.number("number"), text));
                    read.addAll(tx.list(select, row -> row.instant("number"), "time"));
                    read.addAll(tx.list(select, row -> row.flag("number"), "flag"));
                    read.add(tx.count("SELECT COUNT(*) AS n FROM notes WHERE number IS NULL"));
                }))
                .isCompleted();
        assertThat(read).containsExactly(Long.MAX_VALUE, book.instant(), true, 1);
    }

    @Test
    void workThatWaitsTogetherSharesACommitAndItsEffectsFollowIt() {
        List<String> story = new ArrayList<>();
        for (String name : List.of("a", "b")) {
            var unused = book.store.submit(tx -> {
                story.add("work " + name);
                tx.afterCommit(() -> story.add("effect " + name));
            });
        }
        book.runWaiting();
        assertThat(story).containsExactly("work a", "work b", "effect a", "effect b");
    }

    @Test
    void failingWorkChangesNothingAndDoesNotHarmItsNeighbours() {
        List<String> effects = new ArrayList<>();
        var before = book.store.submit(noting("a").andThen(tx -> tx.afterCommit(() -> effects.add("a"))));
        var duplicate = book.store.submit(noting("lost").andThen(noting("a")));
        var bug = book.store.submit(noting("lost too").andThen(tx -> {
            tx.afterCommit(() -> effects.add("bug"));
            throw new StackOverflowError();
        }));
        var after = book.store.submit(noting("b"));
        book.runWaiting();

        assertThat(List.of(before, after)).allSatisfy(work -> assertThat(work).isCompleted());
        assertThat(List.of(duplicate, bug)).allMatch(CompletableFuture::isCompletedExceptionally);
        assertThat(effects).containsExactly("a");
        assertThat(book.notes()).containsExactly("a", "b");
    }

    @Test
    void aRollbackEmptiesTheCaches() {
        Cache<String, String> cache = book.store.cache(10);
        assertThat(book.run(noting("a").andThen(tx -> cache.put("a", "committed"))))
                .isCompleted();
        assertThat(cache.asMap()).containsKey("a");

        assertThat(book.run(tx -> {
                    cache.put("b", "never committed");
                    noting("a").accept(tx);
                }))
                .isCompletedExceptionally();
        assertThat(cache.asMap()).isEmpty();
    }

    @Test
    void workBeyondTheQueuesBoundIsRefusedAtOnce() {
        var queued = IntStream.range(0, 10_000)
                .mapToObj(i -> book.store.submit(tx -> {}))
                .toList();
        assertThat(book.store.submit(noting("one too many"))).isCompletedExceptionally();
        book.runWaiting();
        assertThat(queued).allMatch(work -> work.isDone() && !work.isCompletedExceptionally());
        assertThat(book.notes()).isEmpty();
    }

    @Test
    void whileTheDatabaseIsGoneNothingCountsAndThenWorkResumesUnaided() throws Exception {
        assertThat(book.write("before")).isCompleted();
        AutoCloseable outage = takeAway();
        assertThat(book.write("during")).isCompletedExceptionally();
        assertThat(book.write("still during")).isCompletedExceptionally();
        assertThat(book.store.healthy()).isFalse();
        outage.close();

        assertThat(book.write("later")).isCompleted();
        assertThat(book.store.healthy()).isTrue();
        assertThat(book.notes()).containsExactly("before", "later");
    }
}
