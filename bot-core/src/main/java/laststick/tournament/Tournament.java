package laststick.tournament;

import java.time.Duration;
import java.time.Instant;
import laststick.chat.PersonId;
import laststick.codes.Coded;
import laststick.match.Player;
import org.jspecify.annotations.Nullable;

/**
 * A tournament, apart from its entrants and its bracket.
 *
 * @param group our id for its group. The chat is known from its card, which follows the group to a new id.
 * @param room the channel or topic in which it was opened
 * @param direct whether pairs play in their direct messages. It is stored, since a deadline can come before the platform
 *     has connected and can say.
 * @param opener who may start and cancel it, besides the admins
 */
record Tournament(
        String id,
        String group,
        String room,
        boolean direct,
        State state,
        Player.@Nullable Human opener,
        Instant openedAt) {
    /** Stored with the views and timers of tournaments. */
    static final String OWNER = "tournament";

    static final int FEWEST_PLAYERS = 3;
    static final int MOST_PLAYERS = 64;
    static final Duration READY_LIMIT = Duration.ofMinutes(10);
    static final Duration TURN_LIMIT = Duration.ofMinutes(5);
    /** Where pairs play in the group, more cards than this would scroll out of sight. */
    static final int MOST_CARDS_IN_A_ROOM = 4;

    private static final Duration SIGN_UP_LASTS = Duration.ofHours(1);

    enum State implements Coded {
        SIGNUP("signup"),
        RUNNING("running"),
        WON("won"),
        LAPSED("lapsed"),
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

    boolean wasOpenedBy(PersonId person) {
        return opener != null && opener.id().equals(person);
    }

    boolean isOver() {
        return state != State.SIGNUP && state != State.RUNNING;
    }

    Instant lapsesAt() {
        return openedAt.plus(SIGN_UP_LASTS);
    }

    boolean takesEntriesAt(Instant now) {
        return state == State.SIGNUP && now.isBefore(lapsesAt());
    }

    Tournament in(State next) {
        return new Tournament(id, group, room, direct, next, opener, openedAt);
    }
}
