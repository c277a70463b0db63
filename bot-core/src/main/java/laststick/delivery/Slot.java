package laststick.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import laststick.chat.Card;
import laststick.chat.Event;
import laststick.chat.Interaction;
import laststick.chat.Text;
import org.jspecify.annotations.Nullable;

/** One message in the outbox: the latest card wanted for it, and how far that has come. */
final class Slot {
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
    private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(30);
    /** About 15 seconds' worth: nobody waits longer for a message that has not appeared. */
    private static final int TRIES_OF_A_POST = 6;
    /** About eight minutes' worth. After that the next press revives the card. */
    private static final int TRIES_OF_A_VIEW = 20;

    private Job job;
    private @Nullable String address;
    private @Nullable Interaction cause;
    private @Nullable Instant pressedAt;
    private Urgency urgency;
    private Text greeting;
    private Instant since;
    private Instant notBefore;
    private final Deque<Drawing.Frame> frames = new ArrayDeque<>();
    private boolean flourishBegun;
    private boolean inFlight;
    private boolean replacedInFlight;
    private int failures;

    Slot(Job job, @Nullable String address, Instant now) {
        this.job = job;
        this.address = address;
        this.urgency = job.drawing().urgency();
        this.greeting = job.drawing().greeting();
        this.since = now;
        this.notBefore = now;
        frames.addAll(job.drawing().flourish());
    }

    /** A later card takes this one's place, and keeps its turn in the queue if it had not left yet. */
    void replace(Job later, Instant now) {
        Urgency wanted = later.drawing().urgency();
        boolean leaving = inFlight && !replacedInFlight && frames.isEmpty();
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
        job = later;
        replacedInFlight = inFlight;
        flourishBegun = false;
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
        inFlight = true;
        flourishBegun = true;
        Card card = (frames.isEmpty() ? job.drawing().card() : frames.element().card()).apply(now);
        return address == null ? card.withText(Text.lines(greeting, card.text())) : card;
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
        land();
        dropFlourish();
        Duration backoff = FIRST_BACKOFF.multipliedBy(1L << failures++);
        notBefore = now.plus(backoff.compareTo(LONGEST_BACKOFF) < 0 ? backoff : LONGEST_BACKOFF);
        return failures < (job.view() == null || address == null ? TRIES_OF_A_POST : TRIES_OF_A_VIEW);
    }

    /** Ends a call, and tells whether a later card came while it was under way. */
    boolean land() {
        boolean replaced = replacedInFlight;
        inFlight = false;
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
        if (!inFlight && failures == 0) {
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

    boolean inFlight() {
        return inFlight;
    }
}
