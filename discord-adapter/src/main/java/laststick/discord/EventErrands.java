package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import laststick.platform.Errand;
import laststick.platform.Errand.Reason;
import laststick.platform.Errand.Refused;
import laststick.platform.Errand.Result;
import laststick.platform.Text;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.ScheduledEvent;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * Creates and deletes a server's scheduled events. Discord takes no nonce for one, so the key ends its description, and
 * the server's list is read before each change.
 */
record EventErrands(ApiClient api, Guild server) {
    private static final String CREATE_EVENTS = "Create Events";
    private static final int MEMBERS_ONLY = 2;

    CompletableFuture<Result> announce(String channel, Errand.Announce event) {
        return withEvent(event.key(), listed -> {
            if (listed.isPresent()) {
                return completedFuture(new Errand.Done());
            } else if (!may(Permission.CREATE_SCHEDULED_EVENTS)) {
                return completedFuture(new Refused(Reason.PERMISSION, CREATE_EVENTS));
            }
            // Only an external event can be in a text channel, and it starts and ends by itself.
            DataObject body = DataObject.empty()
                    .put("entity_type", ScheduledEvent.Type.EXTERNAL.getKey())
                    .put(
                            "entity_metadata",
                            DataObject.empty()
                                    .put("location", "https://discord.com/channels/" + server.getId() + "/" + channel))
                    .put("privacy_level", MEMBERS_ONLY)
                    .put("name", Text.shorten(event.title(), ScheduledEvent.MAX_NAME_LENGTH))
                    .put("description", event.description() + ending(event.key()))
                    .put("scheduled_start_time", event.start().toString())
                    .put("scheduled_end_time", event.end().toString());
            return api.send(Route.Guilds.CREATE_SCHEDULED_EVENT.compile(server.getId()), body)
                    .thenApply(sent -> sent.ofErrand(CREATE_EVENTS));
        });
    }

    CompletableFuture<Result> withdraw(Errand.Withdraw event) {
        return withEvent(event.key(), listed -> {
            if (listed.isEmpty()) {
                return completedFuture(new Errand.Done());
            } else if (!may(Permission.CREATE_SCHEDULED_EVENTS) && !may(Permission.MANAGE_EVENTS)) {
                return completedFuture(new Refused(Reason.PERMISSION, CREATE_EVENTS));
            }
            return api.send(Route.Guilds.DELETE_SCHEDULED_EVENT.compile(server.getId(), listed.get()), null)
                    .thenApply(sent -> sent.is(ErrorResponse.UNKNOWN_SCHEDULED_EVENT)
                            ? new Errand.Done()
                            : sent.ofErrand(CREATE_EVENTS));
        });
    }

    /** Hands on the id of the bot's own event with this key. */
    private CompletableFuture<Result> withEvent(
            String key, Function<Optional<String>, CompletableFuture<Result>> then) {
        String bot = server.getSelfMember().getId();
        return api.list(Route.Guilds.GET_SCHEDULED_EVENTS.compile(server.getId()))
                .thenCompose(list -> list.isOk()
                        ? then.apply(list.body().getArray("items").stream(DataArray::getObject)
                                .filter(event -> bot.equals(event.getString("creator_id", ""))
                                        && event.getString("description", "")
                                                .contains(ending(key).strip()))
                                .map(event -> event.getString("id"))
                                .findFirst())
                        : completedFuture(list.ofErrand(CREATE_EVENTS)));
    }

    private boolean may(Permission permission) {
        return server.getSelfMember().hasPermission(permission);
    }

    private static String ending(String key) {
        return "\n\n(" + key + ")";
    }
}
