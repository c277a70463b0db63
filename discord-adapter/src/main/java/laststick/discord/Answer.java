package laststick.discord;

import java.io.UncheckedIOException;
import java.util.function.Supplier;
import laststick.chat.Outcome;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * How a call to Discord ended.
 *
 * @param status the HTTP status, or 0 if there was none
 * @param code Discord's own error code, or 0
 * @param reason for the log; it never quotes a URL or a body, which hold tokens and chat text
 */
record Answer(int status, int code, DataObject body, String reason) {
    static final int NO_CONTENT = 204;
    static final int BAD_REQUEST = 400;
    static final int UNAUTHORIZED = 401;
    static final int TOO_MANY_REQUESTS = 429;

    static final int UNKNOWN_MESSAGE = 10008;
    static final int UNKNOWN_WEBHOOK = 10015;
    static final int UNKNOWN_INTERACTION = 10062;
    static final int OPENING_TOO_FAST = 40003;
    static final int ALREADY_ACKNOWLEDGED = 40060;
    static final int TOO_MANY_FOLLOW_UPS = 40094;
    static final int MISSING_ACCESS = 50001;
    static final int MISSING_PERMISSIONS = 50013;
    static final int INVALID_WEBHOOK_TOKEN = 50027;

    /** Stands for a call that was not made, because its token is known to be of no use. */
    static final Answer NO_TOKEN = new Answer(404, UNKNOWN_WEBHOOK, DataObject.empty(), "no live interaction token");

    private static final Answer DONE = new Answer(NO_CONTENT, 0, DataObject.empty(), "done");

    static Answer of(int status, Supplier<DataObject> reader) {
        if (status == NO_CONTENT) {
            return DONE;
        }
        try {
            DataObject body = reader.get();
            int code = body.getInt("code", 0);
            return new Answer(status, code, body, "HTTP " + status + (code == 0 ? "" : ", error " + code));
        } catch (UncheckedIOException | IllegalStateException e) {
            // Proxies answer in HTML, and a connection can break in the middle of a body.
            return status < 300 ? lost(e) : new Answer(status, 0, DataObject.empty(), "HTTP " + status);
        }
    }

    static Answer lost(Throwable cause) {
        return lost(cause.getClass().getSimpleName());
    }

    static Answer lost(String reason) {
        return new Answer(0, 0, DataObject.empty(), reason);
    }

    boolean isOk() {
        return status >= 200 && status < 300;
    }

    /** Whether a later try may work. Discord may have acted on this one all the same. */
    boolean isPassing() {
        return status == 0 || status == 408 || status == TOO_MANY_REQUESTS || status >= 500;
    }

    /** Whether the interaction's token is of no more use, while another way to the chat may be. */
    boolean isDeadToken() {
        return status == UNAUTHORIZED
                || code == UNKNOWN_WEBHOOK
                || code == UNKNOWN_INTERACTION
                || code == INVALID_WEBHOOK_TOKEN
                || code == TOO_MANY_FOLLOW_UPS;
    }

    /** The message in the answer to a post, which a callback wraps. */
    Address message() {
        DataObject message = body.optObject("resource")
                .map(resource -> resource.getObject("message"))
                .orElse(body);
        return Address.of(message);
    }

    Outcome failure() {
        return isPassing() ? new Outcome.Failed(reason) : new Outcome.Unreachable(reason);
    }
}
