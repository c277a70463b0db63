package laststick.rules.match;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When each player was first shown the current step. In a duel, a time yet to come is when they will count as shown. */
public record ShownTimes(@Nullable Instant red, @Nullable Instant blue) {
    static final ShownTimes NONE = new ShownTimes(null, null);

    public Optional<Instant> of(Seat seat) {
        return Optional.ofNullable(seat == Seat.RED ? red : blue);
    }

    /** Only a seat's earliest sighting counts. */
    ShownTimes with(Seat seat, Instant at) {
        Instant first = of(seat).filter(at::isAfter).orElse(at);
        return seat == Seat.RED ? new ShownTimes(first, blue) : new ShownTimes(red, first);
    }
}
