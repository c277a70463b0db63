package laststick.runtime.delivery;

import laststick.base.Coded;
import laststick.platform.Place;
import org.jspecify.annotations.Nullable;

/**
 * A message that keeps showing one subject, such as a match.
 *
 * @param owner the feature that draws it
 * @param address unknown until the platform has accepted the first card
 * @param wanted rises whenever the card should change
 * @param shown the latest {@code wanted} that the platform has accepted
 */
public record View(
        String id,
        String owner,
        String subject,
        CardTarget target,
        @Nullable String address,
        State state,
        long wanted,
        long shown) {

    /** Whether a view is kept current. */
    public enum State implements Coded {
        LIVE,
        /** It could not be reached. Nothing is tried until someone presses one of its buttons. */
        DORMANT,
        /** Its subject has moved to another message. */
        RETIRED;

        static State of(String code) {
            return Coded.stored(values(), code);
        }
    }

    public Place place() {
        return target.place();
    }

    public Audience audience() {
        return target.audience();
    }

    public boolean isLive() {
        return state == State.LIVE;
    }

    /** Whether people other than the players may be reading it. */
    public boolean isSeenByAChat() {
        return !place().isDirect() && !target.privately();
    }

    boolean isBehind() {
        return wanted > shown;
    }

    /** Whether it is in the same chat, whatever the room. */
    public boolean isIn(Place other) {
        return place().platform().equals(other.platform()) && place().chat().equals(other.chat());
    }

    View at(String newAddress) {
        return new View(id, owner, subject, target, newAddress, state, wanted, shown);
    }

    View in(State newState) {
        return new View(id, owner, subject, target, address, newState, wanted, shown);
    }

    View givenTo(String newOwner, String newSubject, Audience audience) {
        CardTarget newTarget = new CardTarget(place(), audience, target.language(), target.privately());
        return new View(id, newOwner, newSubject, newTarget, address, state, wanted, shown);
    }

    View outdated() {
        return new View(id, owner, subject, target, address, state, wanted + 1, shown);
    }

    View showing(long version) {
        return new View(id, owner, subject, target, address, state, wanted, Math.max(shown, version));
    }
}
