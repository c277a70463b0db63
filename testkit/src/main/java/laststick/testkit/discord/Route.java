package laststick.testkit.discord;

import java.util.List;
import java.util.stream.IntStream;

/** The calls that the fake serves. */
public enum Route {
    CALLBACK("POST", "interactions/*/*/callback"),
    FOLLOW_UP("POST", "webhooks/*/*"),
    TOKEN_EDIT("PATCH", "webhooks/*/*/messages/*"),
    TOKEN_DELETE("DELETE", "webhooks/*/*/messages/*"),
    CHANNEL_POST("POST", "channels/*/messages"),
    CHANNEL_EDIT("PATCH", "channels/*/messages/*"),
    OPEN_DIRECT("POST", "users/@me/channels"),
    REGISTER("PUT", "applications/*/commands"),
    MEMBER("GET", "guilds/*/members/*"),
    ADD_ROLE("PUT", "guilds/*/members/*/roles/*"),
    REMOVE_ROLE("DELETE", "guilds/*/members/*/roles/*"),
    LIST_EVENTS("GET", "guilds/*/scheduled-events"),
    CREATE_EVENT("POST", "guilds/*/scheduled-events"),
    DELETE_EVENT("DELETE", "guilds/*/scheduled-events/*"),
    SELF("GET", "users/@me"),
    GATEWAY("GET", "gateway"),
    GATEWAY_ADVICE("GET", "gateway/bot"),
    LIST_COMMANDS("GET", "applications/*/commands"),
    LIST_EMOJI("GET", "applications/*/emojis"),
    CREATE_EMOJI("POST", "applications/*/emojis");

    private final String method;
    private final String path;

    Route(String method, String path) {
        this.method = method;
        this.path = path;
    }

    static Route of(String method, List<String> path) {
        for (Route route : values()) {
            if (route.method.equals(method) && route.matches(path)) {
                return route;
            }
        }
        throw Refusal.of(404, 0, method + " " + path.get(0) + "/… is not simulated");
    }

    private boolean matches(List<String> asked) {
        String[] parts = path.split("/", -1);
        return parts.length == asked.size()
                && IntStream.range(0, parts.length)
                        .allMatch(i -> parts[i].equals("*") || parts[i].equals(asked.get(i)));
    }

    /** Whether an interaction's token authorises it, which also exempts it from the global limit. */
    boolean isByToken() {
        return compareTo(TOKEN_DELETE) <= 0;
    }

    /** Whether it is a post, an edit or an answer. */
    boolean isMessaging() {
        return compareTo(CHANNEL_EDIT) <= 0;
    }
}
