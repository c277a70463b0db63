package laststick.lobby;

import java.time.Duration;
import java.time.Instant;
import laststick.chat.PersonId;
import laststick.options.Choices;
import laststick.options.Options;
import laststick.settings.Edit;
import laststick.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A match that has been proposed and has not begun.
 *
 * @param step rises when the rules change, so that nobody accepts rules that they have not seen
 * @param page the {@link Edit} page that its card is on
 * @param language the opener's own
 * @param pinged whether its card notifies the friend
 */
record Offer(
        String id,
        Kind kind,
        State state,
        int step,
        String page,
        PersonId opener,
        String language,
        Choices choices,
        @Nullable Invitee friend,
        boolean pinged,
        @Nullable String code,
        Instant openedAt) {

    /** Stored by their names in lower case. */
    enum Kind {
        SETUP(Duration.ofDays(2)),
        CHALLENGE(Duration.ofMinutes(10)),
        INVITATION(Duration.ofDays(1));

        private final long seconds;

        Kind(Duration lasts) {
            this.seconds = lasts.toSeconds();
        }

        Instant lapsesAt(Instant openedAt) {
            return openedAt.plusSeconds(seconds);
        }
    }

    /** Stored by their names in lower case. */
    enum State {
        OPEN,
        ACCEPTED,
        DECLINED,
        CANCELLED,
        REPLACED,
        LAPSED
    }

    static Offer of(String id, Kind kind, PersonId opener, Words words, Choices choices, Instant now) {
        return new Offer(id, kind, State.OPEN, 0, Edit.FRONT, opener, words.code(), choices, null, false, null, now);
    }

    Options options() {
        return choices.resolve();
    }

    Instant lapsesAt() {
        return kind.lapsesAt(openedAt);
    }

    /** It goes by the clock, so that a late timer keeps nothing open. */
    State stateAt(Instant now) {
        return state == State.OPEN && !now.isBefore(lapsesAt()) ? State.LAPSED : state;
    }

    boolean isOpenAt(Instant now) {
        return stateAt(now) == State.OPEN;
    }

    Offer in(State next) {
        return new Offer(id, kind, next, step, page, opener, language, choices, friend, pinged, code, openedAt);
    }

    Offer edited(String nextPage, Choices changed) {
        int nextStep = changed.equals(choices) ? step : step + 1;
        return new Offer(
                id, kind, state, nextStep, nextPage, opener, language, changed, friend, pinged, code, openedAt);
    }

    Offer naming(Invitee named, boolean ping) {
        return new Offer(id, kind, state, step, page, opener, language, choices, named, ping, code, openedAt);
    }

    Offer withCode(String joinCode) {
        return new Offer(id, kind, state, step, page, opener, language, choices, friend, pinged, joinCode, openedAt);
    }
}
