package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import laststick.platform.Card;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;

/** Takes the cheapest way to a message that is still open: the callback, then a token, then the channel. */
record CardSender(ApiClient api, TokenCache tokens, ChannelSender channels, CardRenderer renderer) {

    CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        DataObject body = renderer.card(card);
        CompletableFuture<ApiResult> reply =
                cause instanceof DiscordInteraction act && act.place().sameRoomAs(place)
                        ? act.responder().say(body, privately)
                        : completedFuture(ApiResult.NO_TOKEN);
        return reply.thenCompose(result -> {
            if (result.isOk()) {
                // Slow mode, AutoMod and more can make a user install's reply private. Only its flags tell.
                MessageAddress address = MessageAddress.of(result.body());
                return completedFuture(new Outcome.Accepted(address.text(), address.ephemeral() && !privately));
            }
            return result.isDeadToken() && !privately ? channels.post(place, body) : completedFuture(result.failure());
        });
    }

    CompletableFuture<Outcome> edit(Place place, MessageAddress address, Card card, @Nullable Interaction cause) {
        DataObject body = renderer.card(card);
        Optional<CompletableFuture<ApiResult>> update =
                cause instanceof DiscordInteraction act ? act.responder().update(address, body) : Optional.empty();
        if (update.isEmpty()) {
            return editUnasked(place, address, body);
        }
        return update.get().thenCompose(result -> {
            if (result.isOk()) {
                return completedFuture(address.accepted());
            }
            return result.isRefusal()
                    ? completedFuture(result.failure())
                    : editUnasked(place, address, renderer.card(card));
        });
    }

    /** Only a token that reaches the message is used, which a challenge has for longer than it lasts. */
    CompletableFuture<Outcome> delete(Place place, MessageAddress address, Card instead) {
        return byToken(address, InteractionToken::delete, null).thenCompose(result -> {
            if (result.isOk() || result.is(ErrorResponse.UNKNOWN_MESSAGE)) {
                return completedFuture(address.accepted());
            }
            return result.isDeadToken()
                    ? editUnasked(place, address, renderer.card(instead))
                    : completedFuture(result.failure());
        });
    }

    private CompletableFuture<ApiResult> byToken(
            MessageAddress address,
            BiFunction<InteractionToken, String, Route.CompiledRoute> route,
            @Nullable DataObject body) {
        return tokens.reaching(address)
                .thenCompose(entry -> entry.map(way -> api.send(route.apply(way.token(), way.message()), body)
                                .thenApply(way.token()::noting))
                        .orElseGet(() -> completedFuture(ApiResult.NO_TOKEN)));
    }

    private CompletableFuture<Outcome> editUnasked(Place place, MessageAddress address, DataObject body) {
        if (channels.hasLeft(place)) {
            return completedFuture(ChannelSender.LEFT);
        }
        return byToken(address, InteractionToken::edit, body).thenCompose(result -> {
            if (result.isOk()) {
                return completedFuture(address.accepted());
            }
            boolean byChannel = result.isDeadToken() && !address.ephemeral();
            return byChannel ? channels.edit(place, address, body) : completedFuture(result.failure());
        });
    }
}
