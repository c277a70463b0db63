package laststick.runtime.store;

import static laststick.runtime.store.StoreFixture.failureOf;
import static laststick.runtime.store.StoreFixture.noting;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import laststick.runtime.store.StoreException.Kind;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the store does on every kind of database. */
abstract class StoreContract {
    StoreFixture book;

    abstract Database open() throws Exception;

    /** Makes the database vanish, and gives what brings it back. */
    abstract AutoCloseable takeAway() throws Exception;

    /** Makes the database answer reads and refuse writes, and gives what ends that. */
    abstract AutoCloseable makeReadOnly() throws Exception;

    @BeforeEach
    void openBook() throws Exception {
        book = new StoreFixture(open());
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

    @ParameterizedTest
    @ValueSource(strings = {"", "'); DROP TABLE notes; --", "\\'; SELECT 1; --\\", "? $1 $$ {fn now()} /* \n 🎟 Ж"})
    void aWriteThatNobodyWaitsForKeepsItsTextAndIsSeenByTheNextRead(String text) {
        assertThat(book.run(tx -> {
                    tx.write("INSERT INTO notes VALUES (?, ?)", text, null);
                    tx.write("UPDATE notes SET number = ? WHERE note = ?", Long.MIN_VALUE, text);
                    assertThat(tx.list("SELECT number FROM notes WHERE note = ?", row -> row.number("number"), text))
                            .containsExactly(Long.MIN_VALUE);
                }))
                .isCompleted();
        assertThat(book.notes()).containsExactly(text);
    }

    @Test
    void noTextMakesAStatementFailAndEachFindsItsRowAgain() {
        String tooLong = StoreFixture.longText();
        List<String> texts = List.of("a\0b", "c\ud83c", "\udf9fd", "NULL", "{\"e\",\\}", tooLong + 1, tooLong + 2);
        String select = "SELECT number FROM notes WHERE note = ?";
        List<Integer> found = new ArrayList<>();
        for (String text : texts) {
            assertThat(book.run(tx ->
                            tx.write("INSERT INTO notes (number, note) VALUES (?, ?)", texts.indexOf(text), text)))
                    .isCompleted();
            book.store.read(tx -> tx.ask(select, row -> row.integer("number"), text), found::addAll, () -> {});
            assertThat(book.run(tx -> assertThat(tx.list(select, row -> row.integer("number"), text))
                            .containsExactly(texts.indexOf(text))))
                    .isCompleted();
        }
        assertThat(found).containsExactly(0, 1, 2, 3, 4, 5, 6);
        assertThat(book.notes()).contains("a\ufffdb", "c\ufffd", "\ufffdd", "NULL", "{\"e\",\\}");
    }

    @Test
    void longTextInAColumnWithNoIndexIsKeptWhole() {
        assertThat(book.run(tx -> {
                    tx.write("INSERT INTO bots (platform, bot) VALUES (?, ?)", "long", StoreFixture.longText());
                    assertThat(tx.list("SELECT bot FROM bots", row -> row.text("bot")))
                            .containsExactly(StoreFixture.longText());
                }))
                .isCompleted();
    }

    @Test
    void aWriteThatFailsWithTheCommitFailsOnlyItsOwnWork() {
        String insert = "INSERT INTO notes (note) VALUES (?)";
        String number = "UPDATE notes SET number = 1 WHERE note = ?";
        var before = book.store.submit(tx -> tx.write(insert, "a"));
        var duplicate = book.store.submit(tx -> List.of("lost", "a").forEach(note -> tx.write(insert, note)));
        var missing = book.store.submit(tx -> {
            tx.write(insert, "lost too");
            tx.writeOne(number, "nowhere");
        });
        var after = book.store.submit(tx -> {
            tx.write(insert, "b");
            tx.writeOne(number, "b");
        });
        book.runWaiting();

        assertThat(List.of(before, after)).allSatisfy(work -> assertThat(work).isCompleted());
        assertThat(List.of(duplicate, missing)).map(StoreFixture::failureOf).containsOnly(Kind.BUG);
        assertThat(book.notes()).containsExactly("a", "b");
        assertThat(book.store.healthy()).isTrue();
    }

    @Test
    void aFirstQuestionThatFailsFailsOnlyItsOwnWork() {
        var bug = book.store.submitAsking(asking -> {
            asking.ask("SELECT * FROM nowhere", row -> "");
            return noting("lost");
        });
        var neighbour = book.store.submit(noting("a"));
        book.runWaiting();

        assertThat(failureOf(bug)).isEqualTo(Kind.BUG);
        assertThat(neighbour).isCompleted();
        assertThat(book.notes()).containsExactly("a");
    }

    @Test
    void anAnswerThatIsStillOnItsWayGivesWayToTheWritesOfTheSameCommit() {
        Cached<String, Integer> numbers =
                new Cached<>(10, (tx, note) -> tx.askCount("SELECT number AS n FROM notes WHERE note = ?", note));
        List<String> notes = List.of("put", "changed", "dropped");
        notes.forEach(note -> assertThat(book.write(note)).isCompleted());
        List<Integer> seen = new ArrayList<>();
        var unused = book.store.submit(tx -> {
            notes.forEach(note -> numbers.load(tx, note));
            tx.write("UPDATE notes SET number = 1");
            numbers.put(tx, "put", 1);
            numbers.drop(tx, "dropped");
            numbers.change(tx, "changed", number -> number + 1);
        });
        assertThat(book.run(tx -> notes.forEach(note -> seen.add(numbers.get(tx, note)))))
                .isCompleted();

        assertThat(seen).containsExactly(1, 1, 1);
    }

    @Test
    void aCachedQueryForgetsWhatWasRolledBack() {
        Cached<String, Integer> counts =
                new Cached<>(10, (tx, note) -> tx.askCount("SELECT count(*) AS n FROM notes WHERE note = ?", note));
        assertThat(book.run(noting("a").andThen(tx -> counts.get(tx, "a")).andThen(noting("a"))))
                .isCompletedExceptionally();

        assertThat(book.run(tx -> assertThat(counts.get(tx, "a")).isZero())).isCompleted();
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
        try (StoreLog log = new StoreLog()) {
            for (int i = 0; i < 100; i++) {
                assertThat(failureOf(book.store.submit(noting("too many")))).isEqualTo(Kind.OVERLOAD);
            }
            assertThat(log.lines()).singleElement().asString().contains("cannot keep up");
        }
        assertThat(book.store.failures(Kind.OVERLOAD)).isEqualTo(100);
        book.runWaiting();
        assertThat(queued).allMatch(work -> work.isDone() && !work.isCompletedExceptionally());
        assertThat(book.notes()).isEmpty();
    }

    @Test
    void whileTheDatabaseIsGoneNothingCountsAndThenWorkResumesUnaided() throws Exception {
        assertThat(book.write("before")).isCompleted();
        AutoCloseable outage = takeAway();
        assertThat(failureOf(book.write("during"))).isEqualTo(Kind.OUTAGE);
        assertThat(book.write("still during")).isCompletedExceptionally();
        assertThat(book.store.healthy()).isFalse();
        outage.close();

        assertThat(book.write("later")).isCompleted();
        assertThat(book.store.healthy()).isTrue();
        assertThat(book.notes()).containsExactly("before", "later");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DELETE FORM notes", "DELETE FROM nowhere", "INSERT INTO notes (note) VALUES ('a'), ('a')"})
    void badSqlIsLoggedAsABugAndIsNoOutage(String sql) {
        try (StoreLog log = new StoreLog()) {
            for (int i = 0; i < 20; i++) {
                assertThat(failureOf(book.run(tx -> tx.update(sql)))).isEqualTo(Kind.BUG);
            }
            assertThat(book.store.healthy()).isTrue();
            assertThat(log.lines()).hasSize(5).allMatch(line -> line.contains("met a bug"));
        }
    }

    @Test
    void anIdleDatabaseThatRefusesWritesIsDownUntilItTakesThemAndTheLogSaysEachOnce() throws Exception {
        try (StoreLog log = new StoreLog()) {
            AutoCloseable refusal = makeReadOnly();
            book.idle(2);
            for (int second = 0; second < 10; second++) {
                assertThat(book.store.healthy()).isFalse();
                assertThat(failureOf(book.write("during"))).isEqualTo(Kind.OUTAGE);
                book.idle(1);
            }
            refusal.close();
            book.idle(2);

            assertThat(book.store.healthy()).isTrue();
            assertThat(log.lines())
                    .satisfiesExactly(
                            line -> assertThat(line).contains("is failing"),
                            line -> assertThat(line).contains("working again"));
        }
    }

    @Test
    void aDatabaseThatDoesNotAnswerIsDownWhileItHangs() {
        assertThat(book.run(tx -> {
                    book.tick(2);
                    assertThat(book.store.healthy()).isTrue();
                    book.tick(1);
                    assertThat(book.store.healthy()).isFalse();
                }))
                .isCompleted();
        assertThat(book.store.healthy()).as("after the next heartbeat").isTrue();
    }
}
