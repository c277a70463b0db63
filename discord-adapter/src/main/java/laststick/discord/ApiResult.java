package laststick.discord;

import java.io.UncheckedIOException;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.platform.Errand;
import laststick.platform.Outcome;
import laststick.platform.Text;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * How a call to Discord ended.
 *
 * @param status the HTTP status, or 0 if there was none
 * @param body what Discord sent; of a callback, the message inside it
 * @param reason for the log; it never quotes a URL or a card, which hold tokens and chat text
 */
record ApiResult(int status, DataObject body, String reason) {

    static final int TOO_MANY_REQUESTS = 429;

    /** Stands for a call that was not made, because its token is known to be of no use. */
    static final ApiResult NO_TOKEN = new ApiResult(
            404, DataObject.empty().put("code", ErrorResponse.UNKNOWN_WEBHOOK.getCode()), "no live interaction token");

    private static final int NO_CONTENT = 204;
    private static final ApiResult DONE = new ApiResult(NO_CONTENT, DataObject.empty(), "HTTP 204");
    private static final Pattern BROKEN_RULE = Pattern.compile("\"code\":\"([A-Z_0-9]+)\"");
    private static final Set<ErrorResponse> DEAD_TOKEN = Set.of(
            ErrorResponse.INVALID_WEBHOOK_TOKEN,
            ErrorResponse.UNKNOWN_WEBHOOK,
            ErrorResponse.UNKNOWN_INTERACTION,
            ErrorResponse.MAX_FOLLOW_UP_MESSAGES_HIT);
    private static final Set<ErrorResponse> GONE = Set.of(
            ErrorResponse.UNKNOWN_CHANNEL,
            ErrorResponse.UNKNOWN_GUILD,
            ErrorResponse.UNKNOWN_MESSAGE,
            ErrorResponse.UNKNOWN_USER,
            ErrorResponse.MISSING_ACCESS,
            ErrorResponse.CANNOT_SEND_TO_USER,
            ErrorResponse.NO_MUTUAL_GUILDS,
            ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD,
            ErrorResponse.THREAD_LOCKED);

    static ApiResult of(int status, Supplier<DataObject> reader) {
        if (status == NO_CONTENT) {
            return DONE;
        }
        try {
            DataObject body = reader.get();
            DataObject inner = body.optObject("resource")
                    .flatMap(it -> it.optObject("message"))
                    .orElse(body);
            return new ApiResult(status, inner, "HTTP " + status + (status < 300 ? "" : explanation(body)));
        } catch (UncheckedIOException | IllegalStateException e) {
            // Proxies answer in HTML, and a connection can break in the middle of a body.
            return status < 300 ? lost(e) : new ApiResult(status, DataObject.empty(), "HTTP " + status);
        }
    }

    /** Of each faulty field only the rule's name is taken, since its sentence may quote the field. */
    private static String explanation(DataObject error) {
        String rules = BROKEN_RULE
                .matcher(error.optObject("errors").map(DataObject::toString).orElse(""))
                .results()
                .map(rule -> " " + rule.group(1))
                .distinct()
                .collect(Collectors.joining());
        return Text.shorten(", error " + error.getInt("code", 0) + ": " + error.getString("message", "") + rules, 200);
    }

    static ApiResult lost(Throwable cause) {
        return lost(cause.getClass().getSimpleName());
    }

    static ApiResult lost(String reason) {
        return new ApiResult(0, DataObject.empty(), reason);
    }

    /**
     * Believes a success only if it has the form of Discord's, since a proxy can answer 200 to anything.
     *
     * @param withId whether Discord answers this call with a message or a channel, rather than with nothing
     */
    ApiResult verified(boolean withId) {
        boolean proven = withId ? !body.isNull("id") : status == NO_CONTENT;
        return !isOk() || proven ? this : lost(reason + " that is not Discord's answer");
    }

    boolean isOk() {
        return status >= 200 && status < 300;
    }

    boolean is(ErrorResponse error) {
        return status >= 400 && body.getInt("code", 0) == error.getCode();
    }

    /** Whether a later try may work. Discord may have acted on this one all the same. */
    boolean isTemporary() {
        return status == 0 || status == 408 || status == TOO_MANY_REQUESTS || status >= 500 || doubtsBotToken();
    }

    /** The card is then as good as ever, for the next try or for a run with a new token. */
    boolean doubtsBotToken() {
        return status == 401 && !isDeadToken();
    }

    /** Whether a callback that was not confirmed may have gone through. */
    boolean isUncertain() {
        return isTemporary() || is(ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED);
    }

    /** Whether the interaction's token is of no more use, while another way to the chat may be. */
    boolean isDeadToken() {
        return !isOk() && DEAD_TOKEN.stream().anyMatch(this::is);
    }

    /** Whether Discord refused what a callback carried, and still waits for one. */
    boolean isRefusal() {
        return !isOk() && !isDeadToken() && !isUncertain();
    }

    /** Only what is known to be gone is given up. Any other error, AutoMod's included, is a refusal of this one card. */
    Outcome failure() {
        if (isTemporary() || is(ErrorResponse.OPEN_DM_TOO_FAST)) {
            return new Outcome.Failed(reason);
        }
        boolean gone = isDeadToken() || GONE.stream().anyMatch(this::is);
        return gone ? new Outcome.Unreachable(reason) : new Outcome.Refused(reason);
    }

    /** @param permission what the call needs, as Discord's settings name it */
    Errand.Result ofErrand(String permission) {
        if (isOk()) {
            return new Errand.Done();
        } else if (isTemporary()) {
            return new Errand.Failed(reason);
        } else if (is(ErrorResponse.MISSING_PERMISSIONS)) {
            return new Errand.Refused(Errand.Reason.PERMISSION, permission);
        }
        boolean full = is(ErrorResponse.MAX_UNCOMPLETED_GUILD_SCHEDULED_EVENTS);
        return new Errand.Refused(full ? Errand.Reason.TOO_MANY_EVENTS : Errand.Reason.OTHER, reason);
    }
}
