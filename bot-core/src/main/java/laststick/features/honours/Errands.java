package laststick.features.honours;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import laststick.features.settings.ChatRepository;
import laststick.platform.Errand;
import laststick.platform.Place;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one owner's errands until each is done, refused or tried too often, across restarts.
 *
 * <p>Errands are not queued. The owner works out a subject's next one from what it has stored, so one that is overtaken
 * is never run. A subject has at most one under way.
 */
final class Errands {
    private static final Logger log = LoggerFactory.getLogger(Errands.class);

    /** With the pauses below, about a day. */
    private static final int MOST_TRIES = 32;

    private static final Duration FIRST_PAUSE = Duration.ofSeconds(2);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    /** After a crash, a call of the last process has landed by then or never will. */
    private static final Duration LEASE = Duration.ofSeconds(30);

    /** @param then is given any result but {@link Errand.Failed}, and must store something that leads on from this errand */
    record Job(Home home, Errand errand, BiConsumer<Tx, Errand.Result> then) {}

    private final Services services;
    private final ChatRepository chats;
    private final String owner;
    private final BiFunction<Tx, String, Optional<Job>> next;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    Errands(Services services, ChatRepository chats, String owner, BiFunction<Tx, String, Optional<Job>> next) {
        this.services = services;
        this.chats = chats;
        this.owner = owner;
        this.next = next;
        services.timers().register(owner, this::look);
    }

    /** Tells that the subject may have an errand to run. */
    void prompt(Tx tx, String subject) {
        services.timers().wakeBy(tx, owner, subject, tx.now());
    }

    private void look(Tx tx, String subject) {
        if (underWay.contains(subject)) {
            wakeAfter(tx, subject, LEASE);
        } else {
            next.apply(tx, subject).ifPresentOrElse(job -> start(tx, subject, job), () -> clearTries(tx, subject));
        }
    }

    private void start(Tx tx, String subject, Job job) {
        Place place = chats.roomOf(tx, job.home.group(), job.home.room()).orElse(null);
        int tries = tx.first(
                        "SELECT tries FROM errands WHERE owner = ? AND subject = ?",
                        row -> row.integer("tries"),
                        owner,
                        subject)
                .orElse(0);
        if (place == null || tries >= MOST_TRIES) {
            finish(tx, subject, job, new Errand.Refused(Errand.Reason.OTHER, "given up after " + tries + " tries"));
            return;
        }
        tx.write("""
                INSERT INTO errands (owner, subject, tries) VALUES (?, ?, ?)
                ON CONFLICT (owner, subject) DO UPDATE SET tries = excluded.tries
                """, owner, subject, tries + 1);
        wakeAfter(tx, subject, LEASE);
        tx.afterCommit(() -> {
            underWay.add(subject);
            var unused = services.delivery()
                    .run(place, job.errand)
                    .thenAccept(result -> report(subject, job, tries, result));
        });
    }

    /** If the result cannot be stored, the lease runs out and the errand is run again. */
    private void report(String subject, Job job, int earlierTries, Errand.Result result) {
        Runnable release = () -> underWay.remove(subject);
        services.store()
                .submit(
                        tx -> {
                            tx.afterCommit(release);
                            if (result instanceof Errand.Failed failed) {
                                tx.afterCommit(() -> log.info(
                                        "An errand for {} {} will be tried again: {}", owner, subject, failed.cause()));
                                Duration doubled = FIRST_PAUSE.multipliedBy(1L << earlierTries);
                                Duration pause = Collections.min(List.of(doubled, LONGEST_PAUSE));
                                wakeAfter(tx, subject, Collections.max(List.of(pause, failed.pause())));
                            } else {
                                finish(tx, subject, job, result);
                            }
                        },
                        release);
    }

    private void finish(Tx tx, String subject, Job job, Errand.Result result) {
        if (result instanceof Errand.Refused refused) {
            tx.afterCommit(() -> log.info("An errand for {} {} was not done: {}", owner, subject, refused));
        }
        clearTries(tx, subject);
        job.then.accept(tx, result);
        prompt(tx, subject);
    }

    private void wakeAfter(Tx tx, String subject, Duration pause) {
        services.timers().cancel(tx, owner, subject);
        services.timers().wakeBy(tx, owner, subject, tx.now().plus(pause));
    }

    private void clearTries(Tx tx, String subject) {
        tx.write("DELETE FROM errands WHERE owner = ? AND subject = ?", owner, subject);
    }
}
