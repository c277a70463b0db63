package laststick.testkit.discord;

import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import laststick.testkit.discord.HttpSocket.Response;

/** Discord documents the global limit. The others are the ones that bot authors commonly report. */
final class RateLimits {
    private record Limit(String bucket, int calls, Duration window) {}

    private static final Limit GLOBAL = new Limit("global", 50, Duration.ofSeconds(1));
    private static final Limit TOKEN = new Limit("token", 5, Duration.ofSeconds(2));
    private static final Limit POSTS = new Limit("posts", 5, Duration.ofSeconds(5));
    private static final Limit EDITS = new Limit("edits", 5, Duration.ofSeconds(5));
    // Clients round times to milliseconds, and keep them on another clock.
    private static final long SLACK_NANOS = 10_000_000;
    private static final int MOST_WINDOWS = 100_000;

    private final World world;
    private final Map<String, Window> windows = World.keepingLatest(MOST_WINDOWS);
    private final Map<String, Long> waitsUntil = World.keepingLatest(MOST_WINDOWS);

    RateLimits(World world) {
        this.world = world;
    }

    /**
     * Counts a call, and makes it unless it is over a limit.
     *
     * @param resource the channel or the token that the route's limit belongs to
     */
    Response admit(Route route, String resource, Supplier<Response> call) {
        Long until = waitsUntil.isEmpty() ? null : waitsUntil.get(route + resource);
        if (until != null && until - System.nanoTime() > SLACK_NANOS) {
            world.violation(route + " was tried again before its Retry-After");
            return tooMany(until - System.nanoTime(), "");
        }
        if (!world.rateLimits) {
            return call.get();
        }
        if (!route.isByToken()) {
            Window global = counted(GLOBAL, "");
            if (global.used > GLOBAL.calls()) {
                world.violation(route + " went over the global limit");
                return tooMany(global.left(), "X-RateLimit-Global: true\r\n");
            }
        }
        Limit limit = switch (route) {
            case FOLLOW_UP, TOKEN_EDIT, TOKEN_DELETE -> TOKEN;
            case CHANNEL_POST -> POSTS;
            case CHANNEL_EDIT -> EDITS;
            default -> null;
        };
        if (limit == null) {
            return call.get();
        }
        Window window = counted(limit, resource);
        String headers = "X-RateLimit-Bucket: " + limit.bucket() + "\r\nX-RateLimit-Limit: " + limit.calls()
                + "\r\nX-RateLimit-Remaining: " + Math.max(0, limit.calls() - window.used)
                + "\r\nX-RateLimit-Reset-After: " + seconds(window.left()) + "\r\n";
        if (window.used > limit.calls()) {
            world.violation(route + " went over its limit of " + limit.calls() + " in "
                    + limit.window().toSeconds() + " s");
            return tooMany(window.left(), headers);
        }
        Response response = call.get();
        return new Response(response.status(), headers, response.body());
    }

    /** A 429 that no header announced. */
    Response impose(Route route, String resource, Duration wait) {
        waitsUntil.put(route + resource, System.nanoTime() + wait.toNanos());
        return tooMany(wait.toNanos(), "X-RateLimit-Scope: shared\r\n");
    }

    private Window counted(Limit limit, String resource) {
        Window window = windows.get(limit.bucket() + resource);
        if (window == null || window.left() <= SLACK_NANOS) {
            window = new Window(System.nanoTime() + limit.window().toNanos());
            windows.put(limit.bucket() + resource, window);
        }
        window.used++;
        return window;
    }

    private static Response tooMany(long nanos, String headers) {
        String body = Json.write(Json.of("message", "You are being rate limited.", "retry_after", seconds(nanos)));
        return new Response(429, headers + "Retry-After: " + (long) Math.ceil(seconds(nanos)) + "\r\n", body);
    }

    private static double seconds(long nanos) {
        return Math.ceil(Math.max(1, nanos) / 1e6) / 1000;
    }

    private static final class Window {
        final long endsAt;
        int used;

        Window(long endsAt) {
            this.endsAt = endsAt;
        }

        long left() {
            return endsAt - System.nanoTime();
        }
    }
}
