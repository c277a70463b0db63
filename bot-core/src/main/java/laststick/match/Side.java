package laststick.match;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a match remembers of one player across its steps.
 *
 * @param agreedAt when they pressed Ready, or after the end Rematch
 * @param burnouts how often running their fuse has burnt out
 * @param resignAskedAt when they first pressed Resign
 * @param helped whether they have used Hint or Undo
 * @param called whether the card mentions them, as it does until they have acted
 */
public record Side(
        @Nullable Instant agreedAt,
        int burnouts,
        @Nullable Instant resignAskedAt,
        boolean helped,
        Prize prize,
        boolean called) {
    static final Side FRESH = new Side(null, 0, null, false, Prize.NONE);

    public Side(
            @Nullable Instant agreedAt, int burnouts, @Nullable Instant resignAskedAt, boolean helped, Prize prize) {
        this(agreedAt, burnouts, resignAskedAt, helped, prize, false);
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

    public Side withPrize(Prize won) {
        return new Side(agreedAt, burnouts, resignAskedAt, helped, won, called);
    }

    public Side withCall(boolean on) {
        return new Side(agreedAt, burnouts, resignAskedAt, helped, prize, on);
    }

    Side agreed(@Nullable Instant at) {
        return new Side(at, burnouts, resignAskedAt, helped, prize, called && at == null);
    }

    Side afterMove(boolean byFuse) {
        return new Side(agreedAt, byFuse ? burnouts + 1 : 0, null, helped, prize, called && byFuse);
    }

    Side askedToResign(Instant at) {
        return new Side(agreedAt, burnouts, at, helped, prize, false);
    }

    Side afterHelp() {
        return new Side(agreedAt, burnouts, resignAskedAt, true, prize, called);
    }
}
