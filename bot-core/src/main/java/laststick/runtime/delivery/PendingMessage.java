package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Interaction;
import laststick.platform.PersonId;
import org.jspecify.annotations.Nullable;

/** One message that does not show its latest card yet, as a small state machine. It is dropped once it does. */
final class PendingMessage {
    enum State {
        /** It waits for its turn, or for a frame's time to pass. */
        QUEUED,
        /** Its call is under way. */
        SENDING,
        /** Its call is under way, and a later card has come, which will need another. */
        SUPERSEDED,
        /** Its call went wrong. A fresh act on it ends the wait, and a later card alone does not. */
        BACKING_OFF
    }

    /** The act that the card answers, or for whose refused answer it apologises. */
    private record Cause(Interaction interaction, @Nullable Instant pressedAt, boolean apology) {}

    private State state = State.QUEUED;
    /** When the call began if one is under way, and otherwise the earliest time for the next. */
    private Instant callAt;

    private CardRequest request;
    private Animation animation;
    private @Nullable Card cardSent;
    private @Nullable String address;

    private SendPolicy.Priority priority;
    private Urgency urgencySent;
    private FailedCalls failedCalls = FailedCalls.NONE;

    private @Nullable PersonId actor;
    private @Nullable Cause cause;

    /** @param actor whose act brought the card about, here or in another chat */
    PendingMessage(CardRequest request, @Nullable String address, @Nullable PersonId actor, int round, Instant now) {
        this.request = request;
        this.address = address;
        this.actor = actor;
        callAt = now;
        animation = new Animation(request);
        urgencySent = request.drawing().urgency();
        priority = new SendPolicy.Priority(urgencySent, now, round);
    }

    /** A later card takes this one's place, and keeps its turn in the queue if it had not left yet. */
    void replace(CardRequest later, @Nullable PersonId laterActor, Instant now) {
        CardUpdate drawing = later.drawing();
        boolean hasLeft = state == State.SENDING && !animation.hasFrames();
        if (hasLeft || drawing.urgency().compareTo(priority.urgency()) > 0) {
            priority = new SendPolicy.Priority(drawing.urgency(), now, priority.round());
        }
        if (state == State.QUEUED) {
            callAt = now;
        } else if (state == State.SENDING) {
            state = State.SUPERSEDED;
        }
        request = later;
        animation = new Animation(later);
        address = later.address() == null ? address : later.address();
        actor = laterActor == null ? actor : laterActor;
    }

    /** Makes the card the answer to an act. That may bring a new way into the chat, so it ends a back-off. */
    void answer(Event.Act act, Instant receivedAt) {
        cause = new Cause(act.interaction(), act.isTouch() ? receivedAt : null, false);
        if (state == State.BACKING_OFF) {
            callAt = receivedAt;
        }
    }

    void apologiseTo(Interaction interaction) {
        cause = new Cause(interaction, null, true);
    }

    void goFirstAt(Instant time) {
        if (state == State.QUEUED) {
            callAt = time;
            priority = new SendPolicy.Priority(Urgency.MOVE, Instant.EPOCH, 0);
        }
    }

    /** Skips to the real card, also from the middle of a frame's time. */
    void hurry(Instant now) {
        if (state == State.QUEUED) {
            animation.skip();
            callAt = now;
        }
    }

    /** Begins a call, and returns the card to send in it. */
    Card startCall(Instant now, boolean chatLags) {
        state = State.SENDING;
        callAt = now;
        urgencySent = priority.urgency();
        Card card = request.drawing().withWayOut(animation.draw(now), chatLags);
        cardSent = failedCalls.wantsPlainCard() ? PlainCard.of(card) : card;
        return cardSent;
    }

    /** Ends a call that the platform accepted, and tells whether the message now shows its latest card. */
    boolean accepted(String at, Instant now) {
        boolean superseded = state == State.SUPERSEDED;
        Optional<Duration> hold = superseded ? Optional.of(Duration.ZERO) : animation.advance();
        address = address == null ? at : address;
        failedCalls = FailedCalls.NONE;
        state = State.QUEUED;
        callAt = now.plus(hold.orElse(Duration.ZERO));
        return hold.isEmpty();
    }

    /** Ends a call that failed, and tells whether to try again. */
    boolean failed(Instant now) {
        failedCalls = failedCalls.withFailure();
        return backOff(failedCalls.waitAfterFailure(), now);
    }

    /** Ends a call whose card was refused, and tells whether to try again. */
    boolean refused(Instant now) {
        failedCalls = failedCalls.withRefusal();
        return backOff(failedCalls.waitAfterRefusal(!request.isOneOff()), now);
    }

    /** Ends a call that could not reach the chat, and tells whether a later card has come, which gets its own try. */
    boolean unreachable() {
        boolean superseded = state == State.SUPERSEDED;
        state = State.QUEUED;
        return superseded;
    }

    /** Ends a call that showed nothing. A lift that came meanwhile now also stands for the move before it. */
    void requeue() {
        Urgency higher = Collections.max(List.of(priority.urgency(), urgencySent));
        priority = new SendPolicy.Priority(higher, priority.since(), priority.round());
        animation.skip();
        state = State.QUEUED;
    }

    private boolean backOff(Optional<Duration> wait, Instant now) {
        boolean laterCardDeservesATry = state == State.SUPERSEDED && (wait.isEmpty() || wasPressedDuringTheCall());
        requeue();
        state = State.BACKING_OFF;
        callAt = laterCardDeservesATry ? now : now.plus(wait.orElse(Duration.ZERO));
        return laterCardDeservesATry || wait.isPresent();
    }

    private boolean wasPressedDuringTheCall() {
        Instant pressedAt = cause == null ? null : cause.pressedAt;
        return pressedAt != null && pressedAt.isAfter(callAt);
    }

    /** The time of the press that this card answers, the first time that it is asked for. */
    Optional<Instant> takePressTime() {
        Cause before = cause;
        cause = before == null ? null : new Cause(before.interaction, null, before.apology);
        return Optional.ofNullable(before).map(Cause::pressedAt);
    }

    State state() {
        return state;
    }

    boolean isSending() {
        return state == State.SENDING || state == State.SUPERSEDED;
    }

    Instant callAt() {
        return callAt;
    }

    CardRequest request() {
        return request;
    }

    @Nullable
    Card cardSent() {
        return cardSent;
    }

    Animation animation() {
        return animation;
    }

    @Nullable
    String address() {
        return address;
    }

    SendPolicy.Priority priority() {
        return priority;
    }

    FailedCalls failedCalls() {
        return failedCalls;
    }

    @Nullable
    Interaction cause() {
        return cause == null ? null : cause.interaction;
    }

    boolean isApology() {
        return cause != null && cause.apology;
    }

    boolean followsAnAct() {
        return actor != null;
    }

    boolean isReplyTo(@Nullable PersonId person) {
        return priority.urgency() == Urgency.REPLY && actor != null && actor.equals(person);
    }
}
