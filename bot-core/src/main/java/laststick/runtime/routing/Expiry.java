package laststick.runtime.routing;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import laststick.runtime.delivery.View;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.TimeLimit;

/**
 * Times what stays open for a while: an offer, a search or a sign-up. Its time begins when its first card arrives, and stands
 * still in an outage. It is open until its timer has closed it, so no press is refused for the timer's being late.
 *
 * <p>Each {@link TimeLimit} passed in runs from the opening, which stands in for an arrival that will never come.
 *
 * @param owner of the timers
 */
public record Expiry(Services services, String owner) {
    private static final Cached<String, Optional<Instant>> ARRIVALS = new Cached<>(
            5_000,
            (tx, subject) -> tx.askFirst(
                    "SELECT arrived_at FROM arrivals WHERE subject = ?", row -> row.instant("arrived_at"), subject));

    /** Has the cards of the owner's open subjects redrawn whenever their deadlines move. */
    public void keepCardsTrue() {
        services.timers()
                .uptime()
                .onDeadlinesMoved(
                        tx -> services.views().outdate(tx, services.timers().subjectsOf(tx, owner)));
    }

    /** For a subject whose id has only just been made. */
    public void opened(Tx tx, String subject) {
        ARRIVALS.put(tx, subject, Optional.empty());
    }

    /** Only a subject's first card counts. */
    public void arrived(Tx tx, String subject, Instant at) {
        tx.write("INSERT INTO arrivals (subject, arrived_at) VALUES (?, ?) ON CONFLICT DO NOTHING", subject, at);
        ARRIVALS.change(tx, subject, first -> first.or(() -> Optional.of(at)));
    }

    public Optional<Instant> arrival(Tx tx, String subject) {
        return ARRIVALS.get(tx, subject);
    }

    public void load(Tx tx, String subject) {
        ARRIVALS.load(tx, subject);
    }

    /** The end that a card is to show, given when it leaves. A first card shows the whole time. */
    public UnaryOperator<Instant> shownEnd(Tx tx, String subject, TimeLimit limit) {
        Optional<Instant> end = arrival(tx, subject).map(at -> endOf(tx, limit, at));
        return now -> end.orElse(now.plus(limit.length()));
    }

    /** Runs the action if the time is up. Otherwise the owner's timer rings again. */
    public void onceOver(Tx tx, String subject, TimeLimit limit, Runnable action) {
        Optional<Instant> arrival = arrival(tx, subject);
        Instant end = arrival.isEmpty() && isOnItsWay(tx, subject)
                ? tx.now().plus(limit.length())
                : endOf(tx, limit, arrival.orElse(limit.since()));
        if (end.isAfter(tx.now())) {
            services.timers().wakeBy(tx, owner, subject, end);
        } else {
            services.timers().gate().onceHeard(tx, owner, subject, limit.platforms(), end, action);
        }
    }

    /** A limit on the platform that shows the subject. */
    public TimeLimit limit(Tx tx, String subject, Instant openedAt, Duration length) {
        List<View> cards = services.views().of(tx, subject);
        return new TimeLimit(cards.stream().map(view -> view.place().platform()).toList(), openedAt, length);
    }

    /** For a subject that has closed. */
    public void cancel(Tx tx, String subject) {
        services.timers().cancel(tx, owner, subject);
        tx.write("DELETE FROM arrivals WHERE subject = ?", subject);
        ARRIVALS.put(tx, subject, Optional.empty());
    }

    private boolean isOnItsWay(Tx tx, String subject) {
        return services.views().of(tx, subject).stream().anyMatch(services::isOnItsWay);
    }

    private Instant endOf(Tx tx, TimeLimit limit, Instant since) {
        return services.timers().uptime().endOf(tx, new TimeLimit(limit.platforms(), since, limit.length()));
    }
}
