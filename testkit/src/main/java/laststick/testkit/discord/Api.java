package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import laststick.testkit.discord.HttpSocket.Exchange;
import laststick.testkit.discord.HttpSocket.Request;
import laststick.testkit.discord.HttpSocket.Response;
import org.jspecify.annotations.Nullable;

/** The REST API: who may call, what is to go wrong, and what each route does. */
final class Api {
    static final String PATH = "/api/v10";

    /** Stands in for a call, which it may make all the same. */
    interface Fault {
        Response strike(String resource, Supplier<Response> call);
    }

    final Map<Route, Deque<Fault>> faults = new EnumMap<>(Route.class);
    final Map<Route, Long> counts = new EnumMap<>(Route.class);
    final RateLimits limits;
    long bannedUntil = System.nanoTime();

    private final World world;
    private final Gateway gateway;
    private final Interactions interactions;
    private final Commands commands;
    private final Map<String, Message> byNonce = World.keepingLatest(10_000);

    Api(World world, Gateway gateway, Interactions interactions, Commands commands) {
        this.world = world;
        this.gateway = gateway;
        this.interactions = interactions;
        this.commands = commands;
        this.limits = new RateLimits(world);
    }

    Exchange serve(Request request) {
        synchronized (world) {
            Response response = world.down ? Response.CUT : orRefusal("a call", () -> admit(request));
            return new Exchange(response, world.takeNews());
        }
    }

    private Response admit(Request request) {
        if (System.nanoTime() - bannedUntil < 0) {
            world.violation("a call was made during a ban");
            return ban(Duration.ofNanos(bannedUntil - System.nanoTime()).plusSeconds(1));
        }
        String[] target = request.target().replace("%40", "@").split("\\?", 2);
        if (!target[0].startsWith(PATH + "/")) {
            throw Refusal.of(404, 0, "the path is outside " + PATH);
        }
        List<String> path = List.of(target[0].substring(PATH.length() + 1).split("/", -1));
        Route route = Route.of(request.method(), path);
        counts.merge(route, 1L, Long::sum);
        world.calls += route.isMessaging() ? 1 : 0;
        if (!request.headers().getOrDefault("user-agent", "").startsWith("DiscordBot (")) {
            throw Refusal.of(403, 40333, "the User-Agent is not a bot's");
        }
        String authorization = request.headers().getOrDefault("authorization", "");
        boolean authorized = authorization.startsWith("Bot ") && world.accepts(authorization.substring(4));
        if (!authorized && !route.isByToken() && route != Route.GATEWAY) {
            // A wrong token is the operator's doing.
            throw Refusal.of(401, 0, "401: Unauthorized").excusedIf(true);
        }

        String resource = route.isByToken() ? path.get(2) : route.isMessaging() ? path.get(1) : "";
        boolean withResponse = target.length > 1 && target[1].contains("with_response=true");
        Supplier<Response> call = () -> orRefusal(route.name(), () -> {
            JsonNode result = perform(route, path, bodyOf(request), withResponse);
            return result == null ? new Response(204, "", "") : new Response(200, "", Json.write(result));
        });
        Deque<Fault> waiting = faults.get(route);
        if (waiting == null || waiting.isEmpty()) {
            return limits.admit(route, resource, call);
        }
        interactions.excuse(resource);
        return waiting.removeFirst().strike(resource, call);
    }

    static Response ban(Duration left) {
        return new Response(
                429, HttpSocket.CLOUDFLARE + "Retry-After: " + left.toSeconds() + "\r\n", "<html>Error 1015</html>");
    }

    /** JDA wraps the JSON of its own message calls in a form with one part. */
    private static JsonNode bodyOf(Request request) {
        if (!request.headers().getOrDefault("content-type", "").startsWith("multipart/")) {
            return Json.read(request.body());
        }
        String form = request.body();
        return Json.read(form.substring(form.indexOf("\r\n\r\n"), form.lastIndexOf("\r\n--")));
    }

    private Response orRefusal(String what, Supplier<Response> call) {
        try {
            return call.get();
        } catch (Refusal refusal) {
            if (!refusal.excused) {
                world.violation(what + ": " + refusal.getMessage());
            }
            return new Response(
                    refusal.status, "", Json.write(Json.of("code", refusal.code, "message", refusal.getMessage())));
        }
    }

    private @Nullable JsonNode perform(Route route, List<String> path, JsonNode body, boolean withResponse) {
        return switch (route) {
            case CALLBACK -> {
                Supplier<JsonNode> response = interactions.callback(path.get(1), path.get(2), body);
                yield withResponse ? response.get() : null;
            }
            case FOLLOW_UP -> json(interactions.followUp(path.get(2), body));
            case TOKEN_EDIT ->
                json(interactions.reached(path.get(2), path.get(4)).edit(body));
            case TOKEN_DELETE -> {
                interactions.reached(path.get(2), path.get(4)).delete();
                yield null;
            }
            case CHANNEL_POST -> json(post(visible(path.get(1)), body));
            case CHANNEL_EDIT ->
                json(editable(visible(path.get(1)), path.get(3)).edit(body));
            case OPEN_DIRECT -> {
                Account recipient = world.accounts.get(body.path("recipient_id").asText());
                if (recipient == null) {
                    throw Refusal.of(404, 10013, "there is no such user");
                }
                yield Payloads.channel(world.directWith(recipient), world.bot);
            }
            case MEMBER -> ServerCalls.in(world, path.get(1)).member(path.get(3));
            case ADD_ROLE, REMOVE_ROLE -> {
                ServerCalls.in(world, path.get(1)).setRole(path.get(3), path.get(5), route == Route.ADD_ROLE);
                yield null;
            }
            case LIST_EVENTS ->
                Json.node(ServerCalls.in(world, path.get(1)).server().events.values());
            case CREATE_EVENT -> ServerCalls.in(world, path.get(1)).createEvent(body);
            case DELETE_EVENT -> {
                ServerCalls.in(world, path.get(1)).deleteEvent(path.get(3));
                yield null;
            }
            case REGISTER -> commands.overwrite(body);
            case LIST_COMMANDS -> Json.node(commands.registered());
            case LIST_EMOJI -> Json.of("items", world.emoji.values());
            case CREATE_EMOJI ->
                createEmoji(body.path("name").asText(), body.path("image").asText());
            case SELF -> Payloads.self(world.bot);
            case GATEWAY -> Json.of("url", gateway.url);
            case GATEWAY_ADVICE -> gateway.advice();
        };
    }

    private JsonNode createEmoji(String name, String image) {
        Refusal.require(
                name.matches("\\w{2,32}") && !world.emoji.containsKey(name), "an emoji's name is taken or malformed");
        // Every PNG begins with the same bytes, and 4 characters stand for 3 of them.
        Refusal.require(
                image.startsWith("data:image/png;base64,iVBORw0KGg") && image.length() < 256 * 1024 / 3 * 4,
                "an emoji is not a PNG of at most 256 KiB");
        return world.emoji.computeIfAbsent(
                name, free -> Json.of("id", world.nextId(), "name", name, "animated", false));
    }

    private Channel visible(String channelId) {
        Channel channel = world.channels.get(channelId);
        if (channel == null) {
            throw Refusal.of(404, 10003, "there is no such channel");
        }
        if (channel.isGuest() || !channel.isOpenToBot()) {
            // A call may have been on its way when the bot was kicked, and it is told nothing of a private thread.
            throw Refusal.of(403, 50001, "the bot cannot see the channel")
                    .excusedIf(channel.privateThread || (channel.server != null && channel.server.kickedBot));
        }
        return channel;
    }

    private Message post(Channel channel, JsonNode body) {
        if (channel.blocked) {
            throw Refusal.of(403, 50007, "the person takes no messages from the bot")
                    .excusedIf(true);
        }
        Permission needed = channel.parent == null ? Permission.SEND_MESSAGES : Permission.SEND_MESSAGES_IN_THREADS;
        if (!needed.isIn(channel.botPermissions())) {
            throw Refusal.of(403, 50013, "the bot lacks " + needed);
        }
        String nonce = body.path("nonce").asText();
        Refusal.require(nonce.length() <= 25, "a nonce is over 25 characters");
        Message message = body.path("enforce_nonce").asBoolean() ? byNonce.get(nonce) : null;
        if (message == null) {
            message = new Message(world, channel, null, false).post(body);
        }
        if (!nonce.isEmpty()) {
            byNonce.put(nonce, message);
        }
        if (channel.archived) {
            channel.archived = false;
            gateway.dispatch(channel.server, "THREAD_UPDATE", Payloads.channel(channel, world.bot));
        }
        return message;
    }

    private static Message editable(Channel channel, String messageId) {
        Message message = channel.message(messageId);
        if (message == null || message.isPrivate()) {
            throw Refusal.of(404, 10008, "the message is unknown, or ephemeral and in reach of its token only");
        }
        return message;
    }

    private JsonNode json(Message message) {
        return Payloads.message(message, world.bot);
    }
}
