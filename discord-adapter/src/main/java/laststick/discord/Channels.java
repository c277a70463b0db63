package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import laststick.chat.Card;
import laststick.chat.Outcome;
import laststick.chat.Place;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;

/**
 * Posts and edits with the bot's own token. Refused calls count toward a ban of the whole address, so none is made whose
 * refusal JDA's cache foretells.
 */
final class Channels {
    static final Outcome LEFT = new Outcome.Unreachable("the bot is not in this server");

    private record Post(Place place, Card card) {}

    private final Gateway gateway;
    private final Rest rest;
    private final Cache<String, String> directRooms =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();
    /** The nonces of posts that may have landed. Discord takes a repeat within a few minutes for the same message. */
    private final Cache<Post, String> unconfirmed = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofMinutes(5))
            .executor(Runnable::run)
            .build();

    Channels(Gateway gateway, Rest rest) {
        this.gateway = gateway;
        this.rest = rest;
    }

    void rememberDirect(Place place) {
        directRooms.asMap().putIfAbsent(place.chat(), place.room());
    }

    CompletableFuture<Outcome> post(Place place, Card card) {
        return within(place, true, room -> {
            Post post = new Post(place, card);
            String nonce = unconfirmed.get(
                    post, first -> Long.toHexString(ThreadLocalRandom.current().nextLong()));
            DataObject body = Bodies.post(card, false).put("nonce", nonce).put("enforce_nonce", true);
            return rest.send(Route.Messages.SEND_MESSAGE.compile(room), body).thenApply(answer -> {
                if (!answer.isPassing()) {
                    unconfirmed.invalidate(post);
                }
                return answer.isOk() ? answer.message().accepted() : failure(place, answer);
            });
        });
    }

    CompletableFuture<Outcome> edit(Place place, Address address, DataObject body) {
        return within(
                place,
                false,
                room -> rest.send(Route.Messages.EDIT_MESSAGE.compile(room, address.id()), body)
                        .thenApply(answer -> answer.isOk() ? address.accepted() : failure(place, answer)));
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
        return rest.send(Route.Self.CREATE_PRIVATE_CHANNEL.compile(), recipient).thenCompose(answer -> {
            if (!answer.isOk()) {
                return completedFuture(failure(place, answer));
            }
            String opened = answer.body().getString("id");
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
        long bits = Permission.getRaw(guild.getSelfMember().getPermissions(channel.getPermissionContainer()));
        List<String> missing = new Permissions(bits).missing(channel instanceof ThreadChannel);
        boolean matters = posting ? !missing.isEmpty() : missing.contains(Permissions.VIEW_CHANNEL);
        return matters ? new Outcome.Forbidden(missing.get(0)) : null;
    }

    private Outcome failure(Place place, Answer answer) {
        if (answer.status() == Answer.UNAUTHORIZED) {
            gateway.rejectToken();
            // The card is as good as ever, for a run with a new token.
            return new Outcome.Failed(answer.reason());
        }
        if (answer.code() == Answer.OPENING_TOO_FAST) {
            return new Outcome.Failed(answer.reason());
        }
        Guild guild = place.isGroup() ? guild(place) : null;
        if (guild != null && answer.code() == Answer.MISSING_ACCESS) {
            return new Outcome.Forbidden(Permissions.VIEW_CHANNEL);
        }
        if (guild != null && answer.code() == Answer.MISSING_PERMISSIONS) {
            GuildChannel channel = guild.getGuildChannelById(place.room());
            boolean thread = channel == null || channel instanceof ThreadChannel;
            return new Outcome.Forbidden(thread ? Permissions.SEND_IN_THREADS : Permissions.SEND_MESSAGES);
        }
        return answer.failure();
    }
}
