package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.List;
import laststick.testkit.FakeButton;

/** Discord's objects as it sends them. */
final class Payloads {
    private static final String LONG_AGO = "2024-01-01T00:00:00+00:00";
    private static final List<Object> NONE = List.of();

    private Payloads() {}

    static ObjectNode user(Account account) {
        return Json.of("id", account.id(), "avatar", null, "bot", account.bot, "discriminator", "0")
                .put("username", account.bot ? account.name() : "user" + account.id())
                .put("global_name", account.bot ? null : account.name());
    }

    static ObjectNode self(Account bot) {
        return Json.with(user(bot), "verified", true, "mfa_enabled", false);
    }

    static ObjectNode member(Account account) {
        return Json.of("user", user(account), "roles", NONE, "joined_at", LONG_AGO, "flags", 0, "nick", null);
    }

    static ObjectNode member(Account account, Server server) {
        return Json.with(member(account), "roles", server.rolesOf(account));
    }

    static ObjectNode channel(Channel channel, Account bot) {
        ObjectNode json = Json.of("id", channel.id, "flags", 0);
        if (channel.owner != null) {
            return Json.with(json, "type", 1, "recipients", List.of(user(channel.owner)));
        }
        if (channel.server == null) {
            return Json.with(json, "type", 3, "name", "Friends", "owner_id", "1", "icon", null);
        }
        Json.with(json, "guild_id", channel.server.id, "name", "games");
        if (channel.parent != null) {
            ObjectNode state = Json.of("archived", channel.archived, "locked", false, "archive_timestamp", LONG_AGO);
            Json.with(json, "thread_metadata", state.put("auto_archive_duration", 60));
            Json.with(json, "owner_id", "1", "member_count", 1, "message_count", 1);
            return Json.with(json, "type", channel.privateThread ? 12 : 11, "parent_id", channel.parent.id);
        }
        ObjectNode denial =
                Json.of("id", bot.id(), "type", 1, "allow", "0", "deny", Long.toString(channel.deniedToBot));
        if (channel.voice) {
            Json.with(json, "bitrate", 64_000, "user_limit", 0);
        }
        List<ObjectNode> overwrites = new ArrayList<>(channel.deniedToBot == 0 ? List.of() : List.of(denial));
        channel.allowed.forEach(
                (role, bits) -> overwrites.add(Json.of("id", role, "type", 0, "allow", bits.toString(), "deny", "0")));
        return Json.with(json, "type", channel.voice ? 2 : 0, "position", 0, "permission_overwrites", overwrites);
    }

    /** A channel as the gateway announces it. One that the bot may not view has hardly any fields. */
    static ObjectNode announced(Channel channel, Account bot) {
        ObjectNode json = channel(channel, bot);
        boolean hidden = channel.parent == null && !Permission.VIEW_CHANNEL.isIn(channel.botPermissions());
        return hidden ? json.retain("id", "type", "position", "guild_id").put("flags", 1 << 17) : json;
    }

    /** Without a privileged intent, the bot is the only member listed. Archived threads are left out. */
    static ObjectNode server(Server server, Account bot) {
        ObjectNode everyone = Json.of("id", server.id, "name", "@everyone", "position", 0, "flags", 0, "color", 0)
                .put("permissions", Long.toString(Permission.EVERYONE));
        Json.with(everyone, "colors", Json.of("primary_color", 0), "hoist", false, "managed", false);
        ObjectNode json =
                Json.of("id", server.id, "name", "A server", "owner_id", server.ownerId, "preferred_locale", "en-US");
        Json.with(json, "roles", List.of(everyone), "members", List.of(member(bot, server)), "member_count", 3);
        server.roles.values().forEach(role -> json.withArray("roles").add(role.json()));
        for (String list : List.of(
                "channels", "threads", "emojis", "stickers", "features", "voice_states", "guild_scheduled_events")) {
            json.putArray(list);
        }
        for (String level : List.of(
                "afk_timeout",
                "verification_level",
                "default_message_notifications",
                "explicit_content_filter",
                "mfa_level")) {
            json.put(level, level.equals("afk_timeout") ? 300 : 0);
        }
        for (Channel channel : server.channels) {
            if (!channel.archived && !channel.privateThread) {
                json.withArray(channel.parent == null ? "channels" : "threads").add(announced(channel, bot));
            }
        }
        return json;
    }

    static ObjectNode message(Message message, Account bot) {
        Content content = message.content();
        ObjectNode json = Json.of("id", message.id, "channel_id", message.channel.id, "type", 0, "author", user(bot));
        Json.with(json, "content", content.legacy(), "components", new RawValue(content.components()));
        Json.with(json, "embeds", NONE, "attachments", NONE, "mentions", NONE, "mention_roles", NONE);
        Json.with(json, "timestamp", LONG_AGO, "mention_everyone", false, "pinned", false, "tts", false);
        return json.put("flags", content.flags() | (message.isPrivate() ? Message.EPHEMERAL : 0));
    }

    static ObjectNode press(FakeButton button) {
        return button.menu() == null
                ? Json.of("component_type", Components.BUTTON, "custom_id", button.data())
                : Json.of(
                        "component_type",
                        Components.SELECT,
                        "custom_id",
                        button.menu(),
                        "values",
                        List.of(button.data()));
    }

    static ObjectNode pick(FakeButton picker, Account picked, Channel channel) {
        ObjectNode data = Json.of("component_type", Components.USER_SELECT, "custom_id", picker.data());
        return Json.with(data, "values", List.of(picked.id()), "resolved", resolved(picked, channel));
    }

    static ObjectNode pick(FakeButton picker, Role picked) {
        ObjectNode data = Json.of("component_type", Components.ROLE_SELECT, "custom_id", picker.data());
        return Json.with(
                data, "values", List.of(picked.id), "resolved", Json.of("roles", Json.of(picked.id, picked.json())));
    }

    static ObjectNode submission(JsonNode form, String typed) {
        ObjectNode field =
                Json.of("type", 4, "id", 2, "custom_id", form.at("/components/0/component/custom_id"), "value", typed);
        return Json.of(
                "custom_id",
                form.path("custom_id"),
                "components",
                List.of(Json.of("type", 18, "id", 1, "component", field)));
    }

    static ObjectNode resolved(Account account, Channel channel) {
        ObjectNode resolved = Json.of("users", Json.of(account.id(), user(account)));
        if (channel.server != null) {
            resolved.set("members", Json.of(account.id(), member(account).without("user")));
        }
        return resolved;
    }

    static ObjectNode interaction(Interaction interaction, JsonNode data, Account bot) {
        Channel channel = interaction.channel;
        Account user = interaction.user;
        Server server = channel.server;
        ObjectNode room = channel(channel, bot);
        ObjectNode json = Json.of("id", interaction.id, "token", interaction.token, "application_id", bot.id());
        Json.with(json, "version", 1, "type", interaction.type, "data", data);
        Json.with(json, "channel_id", channel.id, "channel", room, "locale", user.locale, "entitlements", NONE);
        json.set(
                "authorizing_integration_owners",
                channel.isGuest() ? Json.of("1", user.id()) : Json.of("0", server == null ? "0" : server.id));
        json.put("app_permissions", Long.toString(server == null || channel.isGuest() ? 0 : channel.botPermissions()));
        if (server == null) {
            return Json.with(json, "context", channel.isGuest() ? 2 : 1, "user", user(user));
        }
        String permissions = Long.toString(Permission.EVERYONE
                | (user.equals(server.admin) ? Permission.MANAGE_SERVER : 0)
                | (server.externalApps ? Permission.USE_EXTERNAL_APPS : 0));
        room.put("permissions", permissions).remove("permission_overwrites");
        Json.with(
                json,
                "guild_id",
                server.id,
                "guild",
                Json.of("id", server.id, "features", NONE),
                "guild_locale",
                "en-US");
        return Json.with(json, "context", 0, "member", member(user).put("permissions", permissions));
    }
}
