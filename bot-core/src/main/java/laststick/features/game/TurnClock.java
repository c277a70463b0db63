package laststick.features.game;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import laststick.platform.Abilities;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Times the turns of one kind of game. A clock starts when its mover is first shown the turn, on a card or at the table. If
 * they cannot see it, or the bot, its database or their platform was away, it stops, and starts afresh when they are shown
 * the turn again.
 */
public final class TurnClock {
    /** A clock that is met this late has waited for the bot, its database or the platform, and so has the player. */
    private static final Duration STALL = Duration.ofSeconds(5);

    /**
     * A turn that is timed.
     *
     * @param endsAt null while the clock stands
     * @param cards those on which the mover plays
     */
    public record Timing(
            Player.Human mover, Duration length, @Nullable Instant endsAt, List<View> cards) {}

    /** What a kind of game implements. Its end is stored with the game, which tells its pages of a change. */
    public interface Timed {
        /** There is none while nobody's time is running or about to. */
        Optional<Timing> timing(Tx tx, String id);

        void setEnd(Tx tx, String id, @Nullable Instant end);

        void runOut(Tx tx, String id);

        /** Stops every clock, and returns the games in which one was running. */
        List<String> stopAll(Tx tx);

        /** Whether the clock runs at the table even without the mover, because others would be held up there. */
        default boolean othersWait(Tx tx, String id) {
            return false;
        }

        /** For so long before the end, a card is redrawn if its app may not count the time down. */
        default Duration warning(Duration length) {
            return fuseWarning(length);
        }

        /**
         * Where every second counts, how often the platform is asked for a sign of life, since a connection can die in
         * silence. The briefest break then stops the clock, and looking away does not.
         */
        default Optional<Duration> beat() {
            return Optional.empty();
        }
    }

    private final Services services;
    private final TablePresence presence;
    private final String owner;
    private final Timed games;

    /** The owner's name is stored with its timers. */
    public TurnClock(Services services, TablePresence presence, String owner, Timed games) {
        this.services = services;
        this.presence = presence;
        this.owner = owner;
        this.games = games;
        services.timers().register(owner, this::onTimer);
        // Nobody could press while the bot was away. Each clock starts again when its redrawn card arrives.
        services.hooks().onStart(tx -> services.views().outdate(tx, games.stopAll(tx)));
    }

    /** A card's line on a fuse. An unlit one shows as if lit now: it is lit once the card arrives, so it never ends sooner. */
    public static Text fuseLine(
            Words words, Duration length, @Nullable Instant endsAt, Instant now, boolean stillClocks) {
        Instant end = requireNonNullElse(endsAt, now.plus(length));
        if (!stillClocks) {
            return words.text("clock.fuse", words.moment(end, now));
        }
        return now.isBefore(end.minus(fuseWarning(length)))
                ? words.text("clock.fuse.still", words.moment(end, now), length.toSeconds())
                : words.text("clock.fuse.warning", fuseWarning(length).toSeconds());
    }

    private static Duration fuseWarning(Duration length) {
        return Duration.ofSeconds(length.toSeconds() < 30 ? 5 : 10);
    }

    /** Hears that a card has arrived. */
    public void shown(Tx tx, View card, Instant at) {
        games.timing(tx, card.subject())
                .filter(turn -> turn.cards.stream().anyMatch(view -> view.id().equals(card.id())))
                .ifPresent(turn -> start(tx, card.subject(), turn, at));
    }

    /** Hears that this person's page shows the current step. */
    public void shownAtTable(Tx tx, String id, PersonId person) {
        Timing turn = games.timing(tx, id).orElse(null);
        if (turn != null && turn.mover.id().equals(person) && start(tx, id, turn, tx.now())) {
            // A card that is still on its way would show a clock that starts with its arrival.
            services.views().of(tx, id).stream()
                    .filter(view -> view.audience() != Audience.ONLOOKERS && view.wanted() > view.shown())
                    .forEach(view -> services.views().redrawWhenFree(tx, view));
        }
    }

    /** Hears that the game has set a clock's end itself. If that leaves time before the start, being shown cuts it short. */
    public void watch(Tx tx, String id) {
        Timing turn = games.timing(tx, id).orElse(null);
        if (turn != null && turn.endsAt != null) {
            wakeAfter(tx, id, marks(turn, turn.endsAt), tx.now());
        }
    }

    /** Hears that a card is out of reach, and tells whether that leaves the mover of a timed turn unable to see it. */
    public boolean lost(Tx tx, String id) {
        Optional<Timing> unseen = games.timing(tx, id).filter(turn -> !isInSight(tx, id, turn));
        unseen.filter(turn -> turn.endsAt != null).ifPresent(turn -> games.setEnd(tx, id, null));
        return unseen.isPresent();
    }

    /** Whether there has been a break in service since the running clock started. */
    public boolean wasInterrupted(Tx tx, String id) {
        return games.timing(tx, id).filter(turn -> wasInterrupted(tx, id, turn)).isPresent();
    }

    private boolean wasInterrupted(Tx tx, String id, Timing turn) {
        Duration grace = games.beat().isPresent() ? Duration.ZERO : STALL;
        return turn.endsAt != null
                && services.timers()
                        .gate()
                        .upSince(tx, platformOf(tx, id, turn))
                        .isAfter(turn.endsAt.minus(turn.length).plus(grace));
    }

    private boolean start(Tx tx, String id, Timing turn, Instant at) {
        if (turn.endsAt != null && !turn.endsAt.minus(turn.length).isAfter(tx.now())) {
            return false;
        }
        games.setEnd(tx, id, at.plus(turn.length));
        wakeAfter(tx, id, marks(turn, at.plus(turn.length)), at);
        return true;
    }

    /** The timer may be left from an earlier turn. */
    private void onTimer(Tx tx, String id) {
        Timing turn = games.timing(tx, id).orElse(null);
        if (turn == null || turn.endsAt == null) {
            return;
        }
        Instant end = turn.endsAt;
        NavigableSet<Instant> marks = marks(turn, end);
        Instant due = marks.floor(tx.now());
        if (due == null) {
            wakeAfter(tx, id, marks, tx.now());
        } else if (due.isBefore(end) && games.beat().isEmpty()) {
            runOn(tx, id, turn, end, due);
        } else {
            services.timers()
                    .gate()
                    .onceHeard(tx, owner, id, platformOf(tx, id, turn), due, () -> meet(tx, id, turn, end, due));
        }
    }

    private void meet(Tx tx, String id, Timing turn, Instant end, Instant due) {
        boolean unfair = !tx.now().isBefore(end.plus(STALL)) || !isInSight(tx, id, turn);
        if (wasInterrupted(tx, id, turn) || (unfair && games.beat().isEmpty())) {
            games.setEnd(tx, id, null);
            turn.cards.forEach(view -> services.views().redraw(tx, view));
        } else if (due.equals(end)) {
            games.runOut(tx, id);
        } else {
            runOn(tx, id, turn, end, due);
        }
    }

    private void runOn(Tx tx, String id, Timing turn, Instant end, Instant due) {
        wakeAfter(tx, id, marks(turn, end), due);
        if (!due.isBefore(end.minus(games.warning(turn.length)))) {
            stillCards(turn).forEach(view -> services.views().redraw(tx, view));
        }
    }

    /** The moments at which a running clock is looked at, of which the last is its end. */
    private NavigableSet<Instant> marks(Timing turn, Instant end) {
        NavigableSet<Instant> marks = new TreeSet<>(List.of(end));
        Duration beat = games.beat().orElse(null);
        if (beat != null) {
            Stream.iterate(end.minus(turn.length).plus(beat), end::isAfter, mark -> mark.plus(beat))
                    .forEach(marks::add);
        } else if (!stillCards(turn).isEmpty()) {
            marks.add(end.minus(games.warning(turn.length)));
        }
        return marks;
    }

    private void wakeAfter(Tx tx, String id, NavigableSet<Instant> marks, Instant time) {
        services.timers().wakeBy(tx, owner, id, requireNonNullElse(marks.higher(time), marks.last()));
    }

    private List<View> stillCards(Timing turn) {
        return turn.cards.stream()
                .filter(view -> services.delivery().has(view.place(), Abilities.Trait.STILL_CLOCKS))
                .toList();
    }

    private boolean isInSight(Tx tx, String id, Timing turn) {
        return hasCard(turn) || runsAtTable(tx, id, turn);
    }

    private boolean runsAtTable(Tx tx, String id, Timing turn) {
        return presence.has(id, turn.mover) || games.othersWait(tx, id);
    }

    /**
     * A mover who has a card may have pressed it, even with the table open. But where every second counts, their chat's
     * outage must give no free time to someone who is playing at the table.
     */
    private String platformOf(Tx tx, String id, Timing turn) {
        if (games.beat().isPresent() && presence.hasAll(id, List.of(turn.mover))) {
            return TablePresence.PLATFORM;
        }
        return !hasCard(turn) && runsAtTable(tx, id, turn)
                ? TablePresence.PLATFORM
                : turn.mover.id().platform();
    }

    private static boolean hasCard(Timing turn) {
        return turn.cards.stream().anyMatch(View::isLive);
    }
}
