package laststick.features.lobby;

import java.time.Duration;
import java.time.Instant;
import laststick.base.Coded;
import laststick.features.settings.OptionEdit;
import laststick.rules.match.Player;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A match that has been proposed and has not begun.
 *
 * @param step rises when the rules change, so that nobody accepts rules that they have not seen
 * @param page the {@link OptionEdit} page that its card is on
 * @param language the opener's own
 * @param pinged whether its card notifies the friend
 */
record Offer(
        String id,
        Kind kind,
        State state,
        int step,
        String page,
        Player.Human opener,
        String language,
        PartialOptions choices,
        @Nullable Invitee friend,
        boolean pinged,
        @Nullable String code,
        Instant openedAt) {

    enum Kind implements Coded {
        SETUP,
        CHALLENGE,
        INVITATION;

        Duration lasts() {
            return switch (this) {
                case SETUP -> Duration.ofDays(2);
                case CHALLENGE -> Duration.ofMinutes(10);
                case INVITATION -> Duration.ofDays(1);
            };
        }
    }

    enum State implements Coded {
        OPEN,
        ACCEPTED,
        DECLINED,
        CANCELLED,
        /** An admin cancelled it. */
        STOPPED,
        REPLACED,
        LAPSED
    }

    static Offer of(String id, Kind kind, Player.Human opener, Words words, PartialOptions choices, Instant now) {
        return new Offer(
                id, kind, State.OPEN, 0, OptionEdit.FRONT, opener, words.code(), choices, null, false, null, now);
    }

    ResolvedOptions options() {
        return choices.resolve();
    }

    boolean isOpen() {
        return state == State.OPEN;
    }

    Offer in(State next) {
        return new Offer(id, kind, next, step, page, opener, language, choices, friend, pinged, code, openedAt);
    }

    Offer edited(String nextPage, PartialOptions changed) {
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
