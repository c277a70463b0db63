package laststick.runtime.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import laststick.platform.Card;

/** Steps through the frames of one request's flourish, and then draws its card. */
final class Animation {
    private final CardRequest request;
    private final Deque<CardUpdate.Frame> frames;
    private boolean begun;
    private boolean showsFinalButtons;

    Animation(CardRequest request) {
        this.request = request;
        this.frames = new ArrayDeque<>(request.drawing().flourish());
    }

    /** The current frame, or the card itself when none is left. */
    Card draw(Instant now) {
        begun = true;
        if (frames.isEmpty()) {
            return request.drawing().card().apply(now);
        }
        Card frame = frames.element().card().apply(now);
        // After a restart only a press may reach a guest's or a private message, so no frame leaves one without
        // buttons.
        showsFinalButtons |= frame.rows().isEmpty()
                && (request.privately() || request.place().isGuest());
        return showsFinalButtons ? request.drawing().card().apply(now).withText(frame.text()) : frame;
    }

    /** Moves past what has just been shown. If that was a frame, returns how long it should stay. */
    Optional<Duration> advance() {
        return Optional.ofNullable(frames.poll()).map(CardUpdate.Frame::hold);
    }

    boolean hasFrames() {
        return !frames.isEmpty();
    }

    void skip() {
        frames.clear();
    }

    /** Keeps the frames only while the allowance can spare all of them. */
    void fitTo(ChatRateLimit allowance) {
        if (hasFrames()) {
            Duration length = frames.stream().map(CardUpdate.Frame::hold).reduce(Duration.ZERO, Duration::plus);
            if (!allowance.waitFor(1).isZero() || !(begun || allowance.canSpare(frames.size() + 1, length))) {
                skip();
            }
        }
    }
}
