package laststick.delivery;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.chat.Interaction;
import laststick.chat.PersonId;
import laststick.chat.Text;
import org.jspecify.annotations.Nullable;

/** One message in the outbox: the latest card wanted for it, and how far that has come. */
final class Slot {
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
    private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(30);
    /** About 15 seconds' worth: nobody waits longer for a message that has not appeared. */
    private static final int TRIES_OF_A_POST = 6;
    /** About seven minutes' worth. After that the next press revives the card. */
    private static final int TRIES_OF_A_VIEW = 20;

    /** The call that is under way. */
    private record Flight(Urgency urgency, Instant leftAt) {}

    /** How many turns the same person's earlier replies get before this one. */
    private final int round;

    private Job job;
    private @Nullable PersonId actor;
    private @Nullable String address;
    private @Nullable Interaction cause;
    private @Nullable Instant pressedAt;
    private Urgency urgency;
    private Text greeting;
    private Instant since;
    private Instant notBefore;
    private final Deque<Drawing.Frame> frames = new ArrayDeque<>();
    private boolean flourishBegun;
    private boolean buttonsShownEarly;
    private @Nullable Flight flight;
    private boolean replacedInFlight;
    private int failures;

    Slot(Job job, @Nullable String address, @Nullable PersonId actor, int round, Instant now) {
        this.job = job;
        this.actor = actor;
        this.round = round;
        this.address = address;
        this.urgency = job.drawing().urgency();
        this.greeting = job.drawing().greeting();
        this.since = now;
        this.notBefore = now;
        frames.addAll(job.drawing().flourish());
    }

    /** A later card takes this one's place, and keeps its turn in the queue if it had not left yet. */
    void replace(Job later, @Nullable PersonId laterActor, Instant now) {
        Urgency wanted = later.drawing().urgency();
        boolean leaving = inFlight() && !replacedInFlight && frames.isEmpty();
        if (leaving || wanted.compareTo(urgency) > 0) {
            urgency = wanted;
            since = now;
        }
        if (failures == 0) {
            notBefore = now;
        }
        if (later.address() != null) {
            address = later.address();
        }
        if (!later.drawing().greeting().isEmpty()) {
            greeting = later.drawing().greeting();
        }
        if (laterActor != null) {
            actor = laterActor;
        }
        job = later;
        replacedInFlight = inFlight();
        flourishBegun = false;
        buttonsShownEarly = false;
        frames.clear();
        frames.addAll(later.drawing().flourish());
    }

    /** A fresh act may bring a new way into the chat, so it ends a back-off. */
    void answer(Event.Act act, Instant receivedAt) {
        cause = act.interaction();
        pressedAt = act instanceof Event.Press ? receivedAt : null;
        if (failures > 0) {
            notBefore = receivedAt;
        }
    }

    /** Starts a call, and returns the card to send in it. */
    Card depart(Instant now) {
        flight = new Flight(urgency, now);
        flourishBegun = true;
        Card card = frames.isEmpty() ? job.drawing().card().apply(now) : nextFrame(now);
        return address == null ? card.withText(Text.lines(greeting, card.text())) : card;
    }

    /** After a restart only a press may reach a guest's or a private message, so no frame leaves one without buttons. */
    private Card nextFrame(Instant now) {
        Card frame = frames.element().card().apply(now);
        buttonsShownEarly |=
                frame.rows().isEmpty() && (job.privately() || job.place().isGuest());
        return buttonsShownEarly ? job.drawing().card().apply(now).withText(frame.text()) : frame;
    }

    /** Ends a call that the platform accepted, and tells whether that was the last one wanted. */
    boolean accepted(String at, Instant now) {
        boolean replaced = land();
        failures = 0;
        if (address == null) {
            address = at;
        }
        if (replaced) {
            return false;
        }
        Drawing.Frame shown = frames.poll();
        if (shown != null) {
            notBefore = now.plus(shown.hold());
        }
        return shown == null;
    }

    /** Ends a call that failed, and tells whether to try again. */
    boolean failed(Instant now) {
        turnedBack();
        Duration backoff = FIRST_BACKOFF.multipliedBy(1L << failures++);
        notBefore = now.plus(backoff.compareTo(LONGEST_BACKOFF) < 0 ? backoff : LONGEST_BACKOFF);
        return failures < (job.view() == null || address == null ? TRIES_OF_A_POST : TRIES_OF_A_VIEW);
    }

    /** Ends a call that showed nothing. A lift that came meanwhile now also stands for the move before it. */
    void turnedBack() {
        urgency = Collections.max(List.of(urgency, requireNonNull(flight).urgency()));
        land();
        dropFlourish();
    }

    /** Ends a call, and tells whether a later card came while it was under way. */
    boolean land() {
        boolean replaced = replacedInFlight;
        flight = null;
        replacedInFlight = false;
        return replaced;
    }

    /** Keeps the flourish only while the allowance can spare all of it. */
    void trimFlourish(Allowance allowance) {
        if (frames.isEmpty()) {
            return;
        }
        Duration length = frames.stream().map(Drawing.Frame::hold).reduce(Duration.ZERO, Duration::plus);
        if (!allowance.waitFor(1).isZero() || !(flourishBegun || allowance.canSpare(frames.size() + 1, length))) {
            dropFlourish();
        }
    }

    void dropFlourish() {
        frames.clear();
    }

    /** Skips to the real card, also from the middle of a frame's time. */
    void hurry(Instant now) {
        if (!inFlight() && failures == 0) {
            dropFlourish();
            notBefore = now;
        }
    }

    /** The time of the press that this card answers, the first time it is asked for. */
    Optional<Instant> takePressTime() {
        Optional<Instant> time = Optional.ofNullable(pressedAt);
        pressedAt = null;
        return time;
    }

    Job job() {
        return job;
    }

    @Nullable
    String address() {
        return address;
    }

    @Nullable
    Interaction cause() {
        return cause;
    }

    Urgency urgency() {
        return urgency;
    }

    Instant since() {
        return since;
    }

    Instant notBefore() {
        return notBefore;
    }

    int round() {
        return round;
    }

    boolean isPrompted() {
        return actor != null;
    }

    boolean isReplyTo(@Nullable PersonId person) {
        return urgency == Urgency.REPLY && actor != null && actor.equals(person);
    }

    boolean inFlight() {
        return flight != null;
    }

    boolean replacedInFlight() {
        return replacedInFlight;
    }

    /** When the call that is under way began. */
    Instant leftAt() {
        return requireNonNull(flight).leftAt();
    }
}
