package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;

/** An error reply of the Bot API. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final boolean violation;
    private final transient Map<String, Long> parameters;

    private Refusal(int status, String description, boolean violation, Map<String, Long> parameters) {
        super(description, null, false, false);
        this.status = status;
        this.violation = violation;
        this.parameters = parameters;
    }

    /** A refusal that is the bot's own fault. */
    static Refusal mistake(String why) {
        return new Refusal(400, "Bad Request: " + why, true, Map.of());
    }

    /** A refusal that the bot could not have foreseen. */
    static Refusal mishap(String why) {
        return of(400, "Bad Request: " + why);
    }

    static Refusal of(int status, String description) {
        return new Refusal(status, description, false, Map.of());
    }

    static Refusal unknownMethod() {
        return new Refusal(404, "Not Found", true, Map.of());
    }

    static Refusal tooManyRequests(long seconds, boolean violation) {
        return new Refusal(429, "Too Many Requests: retry after " + seconds, violation, Map.of("retry_after", seconds));
    }

    static Refusal migrated(long to) {
        String description = "Bad Request: group chat was upgraded to a supergroup chat";
        return new Refusal(400, description, false, Map.of("migrate_to_chat_id", to));
    }

    boolean isViolation() {
        return violation;
    }

    HttpListener.Response response() {
        ObjectNode body =
                Json.object().put("ok", false).put("error_code", status).put("description", getMessage());
        parameters.forEach(
                (name, value) -> body.withObjectProperty("parameters").put(name, value));
        return new HttpListener.Response(status, Json.TYPE, body.toString());
    }
}
