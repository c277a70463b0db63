package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of an interaction: one callback within three seconds, then a token that lasts fifteen minutes. */
final class Interactions {
    private static final Duration CALLBACK_WINDOW = Duration.ofSeconds(3);
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(15);
    // Discord waits as long as the token lives, which no test can.
    private static final Duration LONGEST_LOADING = Duration.ofSeconds(10);
    private static final int MOST_TOKENS = 200_000;
    private static final int GUEST_FOLLOW_UPS = 5;

    private final World world;
    private final Gateway gateway;
    private final Map<String, Interaction> byToken = World.keepingLatest(MOST_TOKENS);
    private final Set<Interaction> unanswered = new LinkedHashSet<>();
    private final Set<Interaction> deferred = new LinkedHashSet<>();
    private final Map<Account, Interaction> openForms = new HashMap<>();
    private Runnable lastDelivery = () -> {};

    Interactions(World world, Gateway gateway) {
        this.world = world;
        this.gateway = gateway;
    }

    void command(Account user, Channel channel, JsonNode data) {
        Interaction interaction =
                new Interaction(world.nextId(), "/" + data.path("name").asText(), user, channel, null);
        send(interaction, Payloads.interaction(interaction, data, world.bot));
    }

    CompletableFuture<Void> press(Account user, Message message, String label, JsonNode data) {
        if (message.isPrivate() && message.origin != null && !message.origin.user.equals(user)) {
            throw new IllegalArgumentException(user + " cannot see this private message");
        }
        Interaction.Choice choice = data.has("values")
                ? new Interaction.Choice(data.path("custom_id").asText(), data.path("values"))
                : null;
        if (choice != null && choice.equals(message.chosen.get(user))) {
            return CompletableFuture.failedFuture(
                    new IllegalStateException(label + " is still chosen, so nothing is sent"));
        }
        Interaction interaction = new Interaction(world.nextId(), label, user, message.channel, message);
        interaction.choice = choice;
        ObjectNode payload = Payloads.interaction(interaction, data, world.bot);
        send(interaction, payload.set("message", Payloads.message(message, world.bot)));
        return interaction.answered;
    }

    /** The form that is open on the person's screen. */
    @Nullable
    JsonNode form(Account user) {
        Interaction opener = openForms.get(user);
        return opener == null ? null : opener.form;
    }

    void submit(Account user, String typed) {
        Interaction opener = openForms.remove(user);
        if (opener == null || opener.form == null) {
            throw new IllegalArgumentException(user + " has no form open");
        }
        Interaction interaction = new Interaction(world.nextId(), "a form", user, opener.channel, opener.pressed);
        interaction.type = Interaction.SUBMISSION;
        ObjectNode payload = Payloads.interaction(interaction, Payloads.submission(opener.form, typed), world.bot);
        send(
                interaction,
                opener.pressed == null ? payload : payload.set("message", Payloads.message(opener.pressed, world.bot)));
    }

    private void send(Interaction interaction, JsonNode payload) {
        interaction.excused = !gateway.isConnected();
        byToken.put(interaction.token, interaction);
        unanswered.add(interaction);
        lastDelivery = () -> gateway.dispatch(interaction.channel.server, "INTERACTION_CREATE", payload);
        lastDelivery.run();
    }

    /** Returns what {@code with_response} asks for, which is costly enough to build only then. */
    Supplier<JsonNode> callback(String id, String token, JsonNode body) {
        Interaction interaction = byToken.get(token);
        if (interaction == null || !interaction.id.equals(id)) {
            throw Refusal.of(404, 10062, "there is no such interaction");
        }
        if (interaction.acknowledged) {
            throw Refusal.of(400, 40060, interaction.what + " was acknowledged twice")
                    .excusedIf(interaction.excused);
        }
        if (interaction.lapsed) {
            throw Refusal.of(404, 10062, "its lapse is reported already").excusedIf(true);
        }
        int type = body.path("type").asInt();
        Message original = respond(interaction, type, body.path("data"));
        interaction.original = original;
        if (interaction.pressed != null && type == 7) {
            interaction.pressed.chosen.remove(interaction.user);
        } else if (interaction.pressed != null && interaction.choice != null) {
            interaction.pressed.chosen.put(interaction.user, interaction.choice);
        }
        interaction.acknowledged = true;
        unanswered.remove(interaction);
        world.announce(() -> interaction.answered.complete(null));
        return () -> {
            ObjectNode resource = Json.of("type", type);
            if (original != null && (type == 4 || type == 7)) {
                resource.set("message", Payloads.message(original, world.bot));
            }
            return Json.of("interaction", Json.of("id", id, "type", interaction.type), "resource", resource);
        };
    }

    private @Nullable Message respond(Interaction interaction, int type, JsonNode data) {
        if (type == 9 && interaction.type != Interaction.SUBMISSION) {
            Refusal.requireLength(data.path("custom_id").asText(), 100, "a form's id");
            Refusal.requireLength(data.path("title").asText(), 45, "a form's title");
            Refusal.requireLength(data.at("/components/0/label").asText(), 45, "a field's label");
            Refusal.require(data.at("/components/0/component/type").asInt() == 4, "only a text field is simulated");
            interaction.form = data;
            openForms.put(interaction.user, interaction);
            return null;
        }
        if (type == 4) {
            return reply(interaction, data).post(data);
        }
        if (type == 5) {
            Refusal.require(
                    (data.path("flags").asInt() & ~Message.EPHEMERAL) == 0, "a deferral takes only the ephemeral flag");
            Message loading = reply(interaction, data);
            interaction.channel.add(loading);
            deferred.add(interaction);
            return loading;
        }
        Message pressed = interaction.pressed;
        if (pressed == null || (type != 6 && type != 7)) {
            throw Refusal.of(400, 50035, "a callback of type " + type + " cannot answer " + interaction.what);
        }
        return type == 7 ? pressed.edit(data) : pressed;
    }

    private Message reply(Interaction interaction, JsonNode body) {
        Server server = interaction.channel.server;
        boolean forced =
                server != null && !server.hasBot && (!server.externalApps || interaction.channel.forcesPrivacy);
        boolean ephemeral = forced || (body.path("flags").asInt() & Message.EPHEMERAL) != 0;
        return new Message(world, interaction.channel, interaction, ephemeral);
    }

    /** While the first reply is loading, a follow-up only fills it, whatever privacy it asks for. */
    Message followUp(String token, JsonNode body) {
        Interaction interaction = holderOf(token);
        if (interaction.original != null && isLoading(interaction)) {
            return interaction.original.edit(body);
        }
        if (interaction.channel.isGuest() && interaction.followUps == GUEST_FOLLOW_UPS) {
            throw Refusal.of(400, 40094, "a guest has used its five follow-ups");
        }
        Message message = reply(interaction, body).post(body);
        interaction.followUps++;
        return message;
    }

    /** A token reaches its original and its own follow-ups. */
    Message reached(String token, String messageId) {
        Interaction interaction = holderOf(token);
        Message message = messageId.equals("@original") ? interaction.original : interaction.channel.message(messageId);
        if (message == null || !(message.equals(interaction.original) || interaction.equals(message.origin))) {
            throw Refusal.of(404, 10008, "the token does not reach this message");
        }
        return message;
    }

    private Interaction holderOf(String token) {
        Interaction interaction = byToken.get(token);
        if (interaction == null || interaction.isOlderThan(TOKEN_LIFE)) {
            throw Refusal.of(401, 50027, "the token is unknown or over 15 minutes old");
        }
        Server server = interaction.channel.server;
        if (interaction.expired || (server != null && server.kickedBot)) {
            boolean news = !interaction.mourned;
            interaction.mourned = true;
            throw Refusal.of(401, 50027, "the token is dead").excusedIf(news);
        }
        if (!interaction.acknowledged) {
            throw Refusal.of(404, 10015, interaction.what + " is not acknowledged")
                    .excusedIf(interaction.excused);
        }
        return interaction;
    }

    private static boolean isLoading(Interaction interaction) {
        return interaction.original != null && interaction.original.isLoading() && !interaction.original.deleted;
    }

    /** Ends what has waited too long. */
    void tick() {
        for (Iterator<Interaction> oldestFirst = unanswered.iterator(); oldestFirst.hasNext(); ) {
            Interaction interaction = oldestFirst.next();
            if (!interaction.isOlderThan(CALLBACK_WINDOW)) {
                break;
            }
            oldestFirst.remove();
            interaction.lapsed = true;
            String complaint = interaction.what + " was not acknowledged within 3 s";
            blame(interaction, complaint);
            world.announce(() -> interaction.answered.completeExceptionally(new TimeoutException(complaint)));
        }
        deferred.removeIf(interaction -> {
            boolean stuck = isLoading(interaction) && interaction.isOlderThan(LONGEST_LOADING);
            if (stuck) {
                blame(interaction, "the reply to " + interaction.what + " was left loading");
            }
            return stuck || !isLoading(interaction);
        });
    }

    private void blame(Interaction interaction, String complaint) {
        if (!interaction.excused) {
            world.violation(complaint);
        }
    }

    void excuse(String token) {
        Interaction interaction = byToken.get(token);
        if (interaction != null) {
            interaction.excused = true;
        }
    }

    void excuseUnfinished() {
        Stream.concat(unanswered.stream(), deferred.stream()).forEach(interaction -> interaction.excused = true);
    }

    void lapseUnanswered() {
        excuseUnfinished();
        unanswered.forEach(interaction -> interaction.lapsed = true);
    }

    void expireTokens() {
        byToken.values().forEach(interaction -> interaction.expired |= interaction.acknowledged);
    }

    void redeliverLast() {
        lastDelivery.run();
    }

    void close() {
        for (Interaction interaction : unanswered) {
            world.announce(() -> interaction.answered.completeExceptionally(new IOException("Discord has closed")));
        }
    }
}
