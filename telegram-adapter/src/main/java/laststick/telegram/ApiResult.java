package laststick.telegram;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What came of a call to the Bot API.
 *
 * @param status Telegram's code, or 0 if whatever came back was not from the Bot API
 * @param problem what went wrong, fit for the log
 * @param retryAfter how long a 429 asks us to wait
 * @param migratedTo the chat's new id, if the call failed because it has one
 */
record ApiResult<T>(
        int status,
        String problem,
        @Nullable T result,
        Duration retryAfter,
        @Nullable Long migratedTo) {
    static <T> ApiResult<T> ok(@Nullable T result) {
        return new ApiResult<>(200, "", result, Duration.ZERO, null);
    }

    static <T> ApiResult<T> failed(int status, String problem) {
        return new ApiResult<>(status, problem, null, Duration.ofSeconds(1), null);
    }

    boolean isOk() {
        return status == 200;
    }

    /** The result of a call that succeeded. */
    T get() {
        return requireNonNull(result, problem);
    }

    boolean isRateLimited() {
        return status == 429;
    }

    /** An unknown token gets 401 and a malformed one 404. But a good one has drawn both, so one reply proves nothing. */
    boolean doubtsToken() {
        return status == 401 || status == 404;
    }

    /** Whether Telegram understood the call and said no, so that the same call would fare the same. */
    boolean isRefused() {
        return status / 100 == 4 && status != 408 && !isRateLimited() && !doubtsToken();
    }

    /** Telegram tells its errors apart by their wording alone. The words are given in lower case. */
    boolean says(String words) {
        return problem.toLowerCase(Locale.ROOT).contains(words);
    }
}
