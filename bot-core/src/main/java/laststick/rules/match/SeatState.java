package laststick.rules.match;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import org.jspecify.annotations.Nullable;

/**
 * What a match remembers of one player across its steps.
 *
 * @param agreedAt when they pressed Ready, or after the end Rematch
 * @param burnouts how often running their fuse has burnt out
 * @param resignAskedAt when they first pressed Resign
 * @param helped whether they have used Hint or Undo
 * @param called whether the card mentions them, as it does until they have acted
 * @param hints those that they have paid for, the latest first, which are free from then on
 * @param wantsDuel whether what they agreed to after the end is a duel in place of a rematch
 */
public record SeatState(
        @Nullable Instant agreedAt,
        int burnouts,
        @Nullable Instant resignAskedAt,
        boolean helped,
        Prize prize,
        boolean called,
        List<Hint> hints,
        boolean wantsDuel) {
    /** Far more than a match has turns, unless Undo is used without end. */
    private static final int MOST_HINTS = 500;

    static final SeatState FRESH = new SeatState(null, 0, null, false, Prize.NONE);

    public SeatState(
            @Nullable Instant agreedAt, int burnouts, @Nullable Instant resignAskedAt, boolean helped, Prize prize) {
        this(agreedAt, burnouts, resignAskedAt, helped, prize, false, List.of(), false);
    }

    /**
     * What the finished match brought a player.
     *
     * @param rating the change of their rating
     * @param newRating what it then came to; 0 if the match was not rated, or ended before this was kept
     */
    public record Prize(int coins, int rating, int newRating, RatingNote note) {
        public static final Prize NONE = new Prize(0, 0);

        public Prize(int coins, int rating) {
            this(coins, rating, 0, RatingNote.NONE);
        }
    }

    public SeatState withPrize(Prize won) {
        return new SeatState(agreedAt, burnouts, resignAskedAt, helped, won, called, hints, wantsDuel);
    }

    public SeatState withCall(boolean on) {
        return new SeatState(agreedAt, burnouts, resignAskedAt, helped, prize, on, hints, wantsDuel);
    }

    SeatState agreed(@Nullable Instant at) {
        return new SeatState(at, burnouts, resignAskedAt, helped, prize, called && at == null, hints, wantsDuel);
    }

    SeatState askedForMore(Instant at, boolean duel) {
        return new SeatState(at, burnouts, resignAskedAt, helped, prize, false, hints, duel);
    }

    SeatState afterMove(boolean byFuse) {
        return new SeatState(
                agreedAt, byFuse ? burnouts + 1 : 0, null, helped, prize, called && byFuse, hints, wantsDuel);
    }

    SeatState askedToResign(Instant at) {
        return new SeatState(agreedAt, burnouts, at, helped, prize, false, hints, wantsDuel);
    }

    public Optional<Move> hintFor(Position position) {
        return hints.stream()
                .filter(hint -> hint.position().equals(position))
                .map(Hint::move)
                .findFirst();
    }

    SeatState afterHint(Hint given) {
        List<Hint> all = Stream.concat(Stream.of(given), hints.stream())
                .distinct()
                .limit(MOST_HINTS)
                .toList();
        return new SeatState(agreedAt, burnouts, resignAskedAt, true, prize, called, all, wantsDuel);
    }

    SeatState afterHelp() {
        return new SeatState(agreedAt, burnouts, resignAskedAt, true, prize, called, hints, wantsDuel);
    }
}
