package laststick.telegram;

import java.time.Duration;

/**
 * How long the adapter waits for things.
 *
 * @param poll how long Telegram may hold a poll open; also how often a webhook is checked on
 * @param quickCall the wait for anything but a card, and what a poll gets on top before it counts as hung
 * @param cardCall the wait for a post or an edit, which Telegram is known to sit on for seconds
 * @param firstPause after a failure; it doubles with each further one
 */
record Timing(Duration poll, Duration quickCall, Duration cardCall, Duration firstPause, Duration longestPause) {
    /** Polls are short because a silent outage shows only when one runs out. */
    static final Timing USUAL = new Timing(
            Duration.ofSeconds(10),
            Duration.ofSeconds(4),
            Duration.ofSeconds(12),
            Duration.ofMillis(250),
            Duration.ofSeconds(3));

    /** How long to leave Telegram alone after this result, which was the given failure in a row. */
    Duration pauseAfter(ApiResult<?> result, int failures) {
        if (result.isRateLimited()) {
            return result.retryAfter();
        }
        Duration doubled = firstPause.multipliedBy(1L << Math.min(failures - 1, 16));
        return result.isRefused() || doubled.compareTo(longestPause) > 0 ? longestPause : doubled;
    }
}
