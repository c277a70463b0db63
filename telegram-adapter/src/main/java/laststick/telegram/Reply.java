package laststick.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Duration;
import java.util.Locale;

/**
 * What came of a call.
 *
 * @param status Telegram's code, or 0 if whatever came back was not from the Bot API
 * @param problem what went wrong, fit for the log
 */
record Reply(int status, String problem, JsonNode body) {
    static final Reply DONE = new Reply(200, "", MissingNode.getInstance());

    static Reply lost(String problem) {
        return new Reply(0, problem, MissingNode.getInstance());
    }

    boolean isOk() {
        return status == 200;
    }

    boolean isRateLimited() {
        return status == 429;
    }

    /** An unknown token gets 401. A malformed one makes a path that does not exist. */
    boolean rejectsToken() {
        return status == 401 || status == 404;
    }

    boolean isConflict() {
        return status == 409;
    }

    /** Whether Telegram understood the call and said no, so that the same call would fare the same. */
    boolean isRefused() {
        return status == 400 || status == 403 || isConflict();
    }

    /** Telegram tells its errors apart by their wording alone. The words are given in lower case. */
    boolean says(String words) {
        return problem.toLowerCase(Locale.ROOT).contains(words);
    }

    JsonNode result() {
        return body.path("result");
    }

    Duration retryAfter() {
        return Duration.ofSeconds(
                Math.max(1, body.path("parameters").path("retry_after").asLong()));
    }

    /** The id that the chat has now, or empty if it has not changed. */
    String migratedTo() {
        return body.path("parameters").path("migrate_to_chat_id").asText("");
    }
}
