package laststick.features.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import laststick.base.Coded;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/**
 * A tournament, apart from its entrants and its bracket.
 *
 * @param group our id for its group. The chat is known from its card, which follows the group to a new id.
 * @param room the channel or topic in which it was opened
 * @param direct whether pairs play in their direct messages. It is stored, since a deadline can come before the platform
 *     has connected and can say.
 * @param opener who may start and cancel it, besides the admins
 * @param dueAt when it was to start, by the calendar, if it has had to wait for another
 */
record Tournament(
        String id,
        String group,
        String room,
        boolean direct,
        State state,
        Player.@Nullable Human opener,
        Instant openedAt,
        Plan plan,
        @Nullable Instant dueAt) {
    /** Stored with the views and timers of tournaments. */
    static final String OWNER = "tournament";

    static final int FEWEST_PLAYERS = 3;
    static final int MOST_PLAYERS = 256;
    static final Duration READY_LIMIT = Duration.ofMinutes(10);
    static final Duration TURN_LIMIT = Duration.ofMinutes(5);
    /** Where pairs play in the group, more cards than this would scroll out of sight. The others get private ones. */
    static final int MOST_CARDS_IN_A_ROOM = 4;

    /** Unless it has a start time. */
    static final Duration SIGN_UP_LASTS = Duration.ofHours(1);

    private static final Duration REMINDED_BEFORE = Duration.ofMinutes(15);

    enum State implements Coded {
        SIGNUP("signup"),
        RUNNING("running"),
        WON("won"),
        LAPSED("lapsed"),
        /** Its time came, and too few had joined. */
        TOO_FEW("few"),
        /** Its time came, and the group had no room for its matches. */
        NO_ROOM("crowded"),
        /** Its time, or most of its sign-up, passed while the bot could not be reached. */
        MISSED("missed"),
        /** Called off before the draw. */
        CANCELLED("cancelled"),
        /** Ended after the draw, with no champion. */
        STOPPED("stopped");

        private final String code;

        State(String code) {
            this.code = code;
        }

        @Override
        public String code() {
            return code;
        }
    }

    boolean isRunning() {
        return state == State.RUNNING;
    }

    /** Whether it starts as soon as those before it have ended. Its sign-up stays open until then. */
    boolean isWaiting() {
        return state == State.SIGNUP && dueAt != null;
    }

    /** When it is or was to start, by the calendar. Empty while that is up to a press of Start. */
    Optional<Instant> due() {
        return Optional.ofNullable(dueAt)
                .or(() -> Optional.ofNullable(plan.schedule()).map(Schedule::at));
    }

    boolean isDueBy(Instant calendar) {
        return isWaiting() || due().filter(due -> !due.isAfter(calendar)).isPresent();
    }

    boolean wasOpenedBy(PersonId person) {
        return opener != null && opener.id().equals(person);
    }

    boolean isOver() {
        return state != State.SIGNUP && state != State.RUNNING;
    }

    /** By the calendar. A short sign-up is reminded halfway through. */
    Instant remindedAt(Tx tx, Schedule schedule) {
        Duration half =
                Duration.between(openedAt, tx.whenCalendarShows(schedule.at())).dividedBy(2);
        return half.isNegative() ? schedule.at() : schedule.at().minus(Collections.min(List.of(half, REMINDED_BEFORE)));
    }

    /** So many matches must fit in the group at its start. The rest may go over the group's limit, so no size is too large. */
    int placesNeeded(int players) {
        return Math.min(players / 2, MOST_CARDS_IN_A_ROOM);
    }

    Tournament in(State next) {
        return new Tournament(id, group, room, direct, next, opener, openedAt, plan, dueAt);
    }
}
