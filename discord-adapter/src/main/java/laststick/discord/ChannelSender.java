package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import laststick.platform.Outcome;
import laststick.platform.Place;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;

/**
 * Posts and edits with the bot's own token. Refused calls count toward a ban of the whole address, so none is made whose
 * refusal JDA's cache foretells.
 */
final class ChannelSender {
    static final Outcome LEFT = new Outcome.Unreachable("the bot is not in this server");

    private record Post(Place place, String body) {}

    private final Gateway gateway;
    private final ApiClient api;
    private final Cache<String, String> directRooms =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();
    /** The nonces of posts that may have landed. Discord takes a repeat within a few minutes for the same message. */
    private final Cache<Post, String> unconfirmed = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofMinutes(5))
            .executor(Runnable::run)
            .build();

    ChannelSender(Gateway gateway, ApiClient api) {
        this.gateway = gateway;
        this.api = api;
    }

    void rememberDirect(Place place) {
        directRooms.asMap().putIfAbsent(place.chat(), place.room());
    }

    CompletableFuture<Outcome> post(Place place, DataObject body) {
        return within(place, true, room -> {
            Post post = new Post(place, body.toString());
            String nonce = unconfirmed.get(
                    post, first -> Long.toHexString(ThreadLocalRandom.current().nextLong()));
            body.put("nonce", nonce).put("enforce_nonce", true);
            return api.send(Route.Messages.SEND_MESSAGE.compile(room), body).thenApply(result -> {
                if (!result.isTemporary()) {
                    unconfirmed.invalidate(post);
                }
                return result.isOk() ? MessageAddress.of(result.body()).accepted() : failure(place, result);
            });
        });
    }

    CompletableFuture<Outcome> edit(Place place, MessageAddress address, DataObject body) {
        return within(
                place,
                false,
                room -> api.send(Route.Messages.EDIT_MESSAGE.compile(room, address.id()), body)
                        .thenApply(result -> result.isOk() ? address.accepted() : failure(place, result)));
    }

    private CompletableFuture<Outcome> within(
            Place place, boolean posting, Function<String, CompletableFuture<Outcome>> call) {
        if (place.isGuest()) {
            return completedFuture(new Outcome.Unreachable("a guest has no way in without a live token"));
        }
        if (place.isGroup()) {
            Outcome obstacle = obstacle(place, posting);
            return obstacle != null ? completedFuture(obstacle) : call.apply(place.room());
        }
        String room = place.room().isEmpty() ? directRooms.getIfPresent(place.chat()) : place.room();
        if (room != null) {
            return call.apply(room);
        }
        DataObject recipient = DataObject.empty().put("recipient_id", place.chat());
        return api.send(Route.Self.CREATE_PRIVATE_CHANNEL.compile(), recipient).thenCompose(result -> {
            if (!result.isOk()) {
                return completedFuture(failure(place, result));
            }
            String opened = result.body().getString("id");
            directRooms.put(place.chat(), opened);
            return call.apply(opened);
        });
    }

    /** Whether the place is a server that the bot is known not to be in. An outage of the server is not that. */
    boolean hasLeft(Place place) {
        if (!place.isGroup()) {
            return false;
        }
        long id = Long.parseUnsignedLong(place.chat());
        JDA shard = gateway.shardOf(id);
        return shard != null
                && shard.getStatus() == JDA.Status.CONNECTED
                && shard.getGuildById(id) == null
                && !shard.isUnavailable(id);
    }

    private @Nullable Guild guild(Place place) {
        long id = Long.parseUnsignedLong(place.chat());
        JDA shard = gateway.shardOf(id);
        return shard == null ? null : shard.getGuildById(id);
    }

    private @Nullable Outcome obstacle(Place place, boolean posting) {
        if (place.room().isEmpty()) {
            return new Outcome.Unreachable("a server has no room of its own");
        }
        Guild guild = guild(place);
        if (guild == null) {
            return hasLeft(place) ? LEFT : new Outcome.Failed("the server is not available");
        }
        GuildChannel channel = guild.getGuildChannelById(place.room());
        if (channel == null) {
            // It is deleted, or an archived thread that a post would wake. Only Discord can tell.
            return null;
        }
        if (channel instanceof ThreadChannel thread && thread.isArchived() && (!posting || thread.isLocked())) {
            return new Outcome.Unreachable("the thread is archived");
        }
        List<String> missing = ChannelPermissions.of(channel).missing(channel.getType(), posting);
        return missing.isEmpty() ? null : new Outcome.Forbidden(missing.get(0));
    }

    private Outcome failure(Place place, ApiResult result) {
        Guild guild = place.isGroup() ? guild(place) : null;
        boolean noAccess = result.is(ErrorResponse.MISSING_ACCESS);
        if (guild == null || !(noAccess || result.is(ErrorResponse.MISSING_PERMISSIONS))) {
            return result.failure();
        }
        if (guild.getGuildChannelById(place.room()) != null) {
            // The channel's permissions allowed the call, so there is none to name.
            return new Outcome.Refused(result.reason());
        }
        // Only threads are missing from JDA's cache.
        return new Outcome.Forbidden(
                noAccess ? ChannelPermissions.TO_ENTER_THREAD : ChannelPermissions.SEND_IN_THREADS);
    }
}
