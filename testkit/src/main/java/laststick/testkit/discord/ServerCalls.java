package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;

/** The bot's calls about one server's members, roles and scheduled events. */
record ServerCalls(World world, Server server) {
    private static final int MOST_EVENTS = 100;
    private static final int EXTERNAL = 3;
    private static final int GUILD_ONLY = 2;

    static ServerCalls in(World world, String id) {
        return world.servers.stream()
                .filter(server -> server.id.equals(id) && server.hasBot)
                .map(server -> new ServerCalls(world, server))
                .findFirst()
                .orElseThrow(() ->
                        Refusal.of(404, 10004, "the bot is in no such server").excusedIf(true));
    }

    JsonNode member(String id) {
        return Payloads.member(present(id), server);
    }

    void setRole(String memberId, String roleId, boolean held) {
        need(Permission.MANAGE_ROLES);
        Role role = server.roles.get(roleId);
        if (role == null) {
            throw Refusal.of(404, 10011, "there is no such role");
        } else if (role.managed || role.position >= server.botRole.position) {
            throw Refusal.of(403, 50013, "the role is managed, or not below the bot's");
        } else if (held) {
            role.holders.add(present(memberId));
        } else {
            role.holders.remove(present(memberId));
        }
    }

    JsonNode createEvent(JsonNode body) {
        need(Permission.CREATE_EVENTS);
        Refusal.requireLength(body.path("name").asText(""), 100, "an event's name");
        Refusal.requireLength(body.path("description").asText("none"), 1000, "an event's description");
        Refusal.requireLength(body.at("/entity_metadata/location").asText(""), 100, "an event's location");
        Refusal.require(
                body.path("entity_type").asInt() == EXTERNAL && !body.hasNonNull("channel_id"),
                "only an external event, with no channel, is simulated");
        Refusal.require(body.path("privacy_level").asInt() == GUILD_ONLY, "an event's privacy level must be 2");
        Instant start = time(body, "scheduled_start_time");
        Refusal.require(start.isAfter(Instant.now()), "an event cannot start in the past");
        Refusal.require(time(body, "scheduled_end_time").isAfter(start), "an event must end after its start");
        if (server.events.size() >= MOST_EVENTS) {
            throw Refusal.of(400, 30038, "the server has 100 uncompleted events")
                    .excusedIf(true);
        }
        String id = world.nextId();
        ObjectNode event = Json.with(
                (ObjectNode) body, "id", id, "guild_id", server.id, "creator_id", world.bot.id(), "status", 1);
        server.events.put(id, event);
        return event;
    }

    void deleteEvent(String id) {
        ObjectNode event = server.events.get(id);
        if (event == null) {
            throw Refusal.of(404, 10070, "there is no such event").excusedIf(true);
        } else if (!event.path("creator_id").asText().equals(world.bot.id())) {
            throw Refusal.of(403, 50013, "someone else's event needs Manage Events");
        }
        need(Permission.CREATE_EVENTS);
        server.events.remove(id);
    }

    private static Instant time(JsonNode body, String field) {
        try {
            return OffsetDateTime.parse(body.path(field).asText()).toInstant();
        } catch (DateTimeParseException e) {
            throw Refusal.of(400, 50035, field + " is not an ISO 8601 time");
        }
    }

    private Account present(String id) {
        Account account = world.accounts.get(id);
        if (account == null || server.departed.contains(account)) {
            throw Refusal.of(404, 10007, "there is no such member").excusedIf(true);
        }
        return account;
    }

    private void need(Permission permission) {
        if (!permission.isIn(server.botRole.permissions)) {
            throw Refusal.of(403, 50013, "the bot lacks " + permission);
        }
    }
}
