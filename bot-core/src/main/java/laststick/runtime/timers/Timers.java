package laststick.runtime.timers;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import laststick.base.Backoffs;
import laststick.base.Loop;
import laststick.base.SteadyLoop;
import laststick.platform.Platform;
import laststick.runtime.store.Later;
import laststick.runtime.store.Store;
import laststick.runtime.store.StoreException;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/**
 * Calls a feature back about one of its subjects, no later than it asked.
 *
 * <p>A call is only a prompt to look: the feature works out from its own state what is due, and asks again for what is
 * not. So a timer is never moved later or taken back in a hurry, and most moves write none.
 */
public final class Timers {
    private static final int PAGE = 500;
    /** Looking this often also tells {@link Uptime} that the database is there. */
    private static final Duration LONGEST_SLEEP = Duration.ofSeconds(2);

    /** While the calendar is behind, it may catch up at any moment, so an appointment is looked at this often. */
    private static final Duration BETWEEN_GLANCES = Duration.ofMinutes(1);

    private record Timer(String owner, String subject, Instant due, Instant appointment) {}

    private record Agenda(List<Timer> due, Optional<Instant> next) {}

    private final Store store;
    private final Loop loop;
    private final Map<String, BiConsumer<Tx, String>> owners = new HashMap<>();
    private final Backoffs failing;
    private final Uptime uptime;
    private final DeadlineGate gate;
    private Loop.@Nullable Alarm alarm;
    private Instant wakeAt = Instant.MAX;
    private boolean looking = true;
    private boolean writesFail;
    private volatile boolean stopped;

    /** The loop must be the store's. */
    public Timers(Store store, SteadyLoop loop, List<? extends Platform> platforms) {
        this.store = store;
        this.loop = loop;
        failing = new Backoffs(loop);
        uptime = new Uptime(store, loop, platforms, platform -> gate().release(platform));
        gate = new DeadlineGate(store, this, uptime);
        // This is the store's first work, so that all later work has the right time.
        store.submit(uptime::load, () -> {});
    }

    public InstantSource clock() {
        return loop;
    }

    public Uptime uptime() {
        return uptime;
    }

    public DeadlineGate gate() {
        return gate;
    }

    /** The owner's name is stored with its timers. */
    public void register(String owner, BiConsumer<Tx, String> onDue) {
        owners.put(owner, onDue);
    }

    public void start() {
        loop.execute(this::look);
    }

    public void stop() {
        stopped = true;
    }

    public void wakeBy(Tx tx, String owner, String subject, Instant due) {
        set(tx, owner, subject, due, Instant.EPOCH);
    }

    /** Calls back when the {@link Tx#calendar} shows this time, however the clock is set meanwhile. */
    public void wakeOn(Tx tx, String owner, String subject, Instant appointment) {
        Instant glance = Collections.min(
                List.of(tx.whenCalendarShows(appointment), tx.now().plus(BETWEEN_GLANCES)));
        set(tx, owner, subject, Collections.max(List.of(appointment, glance)), appointment);
    }

    /** Those for which the owner has a timer set. */
    public List<String> subjectsOf(Tx tx, String owner) {
        return tx.list("SELECT subject FROM timers WHERE owner = ?", row -> row.text("subject"), owner);
    }

    private void set(Tx tx, String owner, String subject, Instant due, Instant appointment) {
        tx.write("""
                INSERT INTO timers (owner, subject, due, appointment) VALUES (?, ?, ?, ?)
                ON CONFLICT (owner, subject) DO UPDATE SET due = excluded.due, appointment = excluded.appointment
                WHERE excluded.due < timers.due
                """, owner, subject, due, appointment);
        tx.afterCommit(() -> lookBy(due));
    }

    public void cancel(Tx tx, String owner, String subject) {
        tx.write("DELETE FROM timers WHERE owner = ? AND subject = ?", owner, subject);
    }

    private void lookBy(Instant time) {
        loop.checkCurrent();
        if (time.isBefore(wakeAt)) {
            wakeAt = time;
            if (!looking) {
                sleep();
            }
        }
    }

    private void sleep() {
        if (alarm != null) {
            alarm.cancel();
        }
        alarm = loop.at(wakeAt, this::look);
    }

    private void look() {
        if (stopped) {
            return;
        }
        looking = true;
        wakeAt = loop.instant().plus(LONGEST_SLEEP);
        store.read(
                Timers::agenda,
                agenda -> {
                    agenda.next.ifPresent(this::lookBy);
                    fireAll(agenda.due);
                },
                () -> loop.execute(this::rest));
    }

    private static Later<Agenda> agenda(Tx tx) {
        Later<List<Timer>> due = tx.ask(
                "SELECT owner, subject, due, appointment FROM timers WHERE due <= ? ORDER BY due LIMIT " + PAGE,
                row -> new Timer(
                        row.text("owner"), row.text("subject"), row.instant("due"), row.instant("appointment")),
                tx.now());
        return tx.askFirst(
                        "SELECT due FROM timers WHERE due > ? ORDER BY due LIMIT 1",
                        row -> row.instant("due"),
                        tx.now())
                .map(next -> new Agenda(due.get(), next));
    }

    private void fireAll(List<Timer> due) {
        if (store.healthy() && !writesFail) {
            uptime.tick();
        }
        writesFail = false;
        if (due.isEmpty()) {
            rest();
            return;
        }
        for (Timer timer : due) {
            var unused = store.submit(tx -> fire(tx, timer)).exceptionally(failure -> {
                loop.execute(() -> failed(timer, failure));
                return null;
            });
        }
        // Work runs in order, so this comes after the timers above, and finds whatever else is due.
        store.submit(tx -> tx.afterCommit(() -> loop.execute(this::lookOn)), () -> loop.execute(this::rest));
    }

    /** While the database reads but takes no writes, the same timers stay due, and looking at once would spin. */
    private void lookOn() {
        if (writesFail) {
            rest();
        } else {
            look();
        }
    }

    private void rest() {
        looking = false;
        sleep();
    }

    private void fire(Tx tx, Timer timer) {
        String sql = "DELETE FROM timers WHERE owner = ? AND subject = ? AND due = ?";
        if (tx.update(sql, timer.owner, timer.subject, timer.due) == 0) {
            return;
        }
        if (timer.appointment.isAfter(tx.calendar())) {
            wakeOn(tx, timer.owner, timer.subject, timer.appointment);
        } else {
            requireNonNull(owners.get(timer.owner), timer.owner).accept(tx, timer.subject);
        }
    }

    /** A timer that keeps failing by its own fault must not hold up the ones behind it. */
    private void failed(Timer timer, Throwable failure) {
        if (StoreException.kindOf(failure) != StoreException.Kind.BUG) {
            writesFail = true;
            return;
        }
        Instant later = failing.extend(timer.owner + ":" + timer.subject);
        String sql = "UPDATE timers SET due = ? WHERE owner = ? AND subject = ? AND due = ?";
        store.submit(tx -> tx.write(sql, later, timer.owner, timer.subject, timer.due), () -> {});
    }
}
