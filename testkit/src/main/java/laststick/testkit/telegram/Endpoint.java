package laststick.testkit.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import laststick.testkit.telegram.HttpListener.Request;
import laststick.testkit.telegram.HttpListener.Response;

/** Takes each request: checks its token, lets a planned fault strike, calls the method and notes the bot's mistakes. */
final class Endpoint implements HttpListener.Handler {
    private static final String PREFIX = "/bot" + FakeTelegram.TOKEN + "/";
    private static final Response BAD_GATEWAY =
            new Response(502, "text/html", "<html><body><h1>502 Bad Gateway</h1></body></html>");

    private final World world;
    private final Methods methods;
    private final Faults faults;
    private final Map<String, LongAdder> calls = new ConcurrentHashMap<>();

    Endpoint(World world, Faults faults) {
        this.world = world;
        this.faults = faults;
        methods = new Methods(world);
    }

    long calls(String method) {
        LongAdder count = calls.get(method.toLowerCase(Locale.ROOT));
        return count == null ? 0 : count.sum();
    }

    @Override
    public Response handle(Request request) throws IOException, InterruptedException {
        String path = request.path();
        String method = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        calls.computeIfAbsent(method, unused -> new LongAdder()).increment();
        if (!path.startsWith(PREFIX) || faults.isTokenRevoked()) {
            boolean wellFormed = path.matches("/bot\\d+:[^/]+/\\w+");
            return (wellFormed ? Faults.unauthorized() : Refusal.of(404, "Not Found")).response();
        }
        try {
            JsonNode parameters = Json.parse(request.body());
            Faults.Planned fault = faults.take(method);
            return fault == null ? call(method, parameters, request) : suffer(fault, method, parameters, request);
        } catch (Refusal refusal) {
            if (refusal.isViolation()) {
                world.violation(method + ": " + refusal.getMessage());
            }
            return refusal.response();
        } catch (RuntimeException e) {
            world.violation(method + ": the fake or a listener failed: " + e);
            return Refusal.of(500, "Internal Server Error").response();
        }
    }

    private Response call(String method, JsonNode parameters, Request request) throws InterruptedException {
        String result = methods.call(method, parameters, request.hungUp());
        return new Response(200, Json.TYPE, "{\"ok\":true,\"result\":" + result + "}");
    }

    private Response suffer(Faults.Planned planned, String method, JsonNode parameters, Request request)
            throws IOException, InterruptedException {
        world.queries.excuse(parameters
                .path("callback_query_id")
                .asText(parameters
                        .path("inline_query_id")
                        .asText(parameters.path("guest_query_id").asText())));
        return switch (planned.fault()) {
            case SERVER_ERROR -> Refusal.of(500, "Internal Server Error").response();
            case BAD_GATEWAY -> BAD_GATEWAY;
            case CONFLICT -> UpdateQueue.rivalPoll().response();
            case TOO_MANY_REQUESTS -> {
                Room room = methods.target(parameters);
                throw room == null
                        ? Refusal.tooManyRequests(planned.seconds(), false)
                        : world.flood.ban(room, planned.seconds(), false);
            }
            case BAD_REQUEST ->
                Refusal.mishap("can't parse entities: Unsupported start tag \""
                                + parameters.path("text").asText() + "\" at byte offset 0")
                        .response();
            case FORBIDDEN -> Refusal.of(403, "Forbidden").response();
            case UNAUTHORIZED -> Faults.unauthorized().response();
            case NOT_FOUND -> Refusal.of(404, "Not Found").response();
            case FALSE_SUCCESS -> new Response(200, Json.TYPE, "{\"message\":\"Please sign in\"}");
            case HANG -> hang(request);
            case LOST_REPLY -> {
                call(method, parameters, request);
                yield hang(request);
            }
        };
    }

    private Response hang(Request request) throws IOException, InterruptedException {
        int ended = faults.hangsEnded.get();
        while (!request.hungUp().getAsBoolean() && faults.hangsEnded.get() == ended) {
            Thread.sleep(20);
        }
        throw new IOException("the client gave up");
    }
}
