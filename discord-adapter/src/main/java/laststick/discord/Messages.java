package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import laststick.chat.Card;
import laststick.chat.Interaction;
import laststick.chat.Outcome;
import laststick.chat.Place;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;

/** Takes the cheapest way to a message that is still open: the callback, then a token, then the channel. */
final class Messages {
    private final Rest rest;
    private final Tokens tokens;
    private final Channels channels;

    Messages(Rest rest, Tokens tokens, Channels channels) {
        this.rest = rest;
        this.tokens = tokens;
        this.channels = channels;
    }

    CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        CompletableFuture<Answer> reply =
                cause instanceof DiscordInteraction act && act.place().sameRoomAs(place)
                        ? act.responder().say(Bodies.post(card, privately), privately)
                        : completedFuture(Answer.NO_TOKEN);
        return reply.thenCompose(answer -> {
            if (answer.isOk()) {
                return completedFuture(answer.message().accepted());
            }
            boolean byChannel = answer.isDeadToken() && !privately;
            return byChannel ? channels.post(place, card) : completedFuture(answer.failure());
        });
    }

    CompletableFuture<Outcome> edit(Place place, Address address, Card card, @Nullable Interaction cause) {
        DataObject body = Bodies.edit(card);
        Optional<CompletableFuture<Answer>> update =
                cause instanceof DiscordInteraction act ? act.responder().update(address, body) : Optional.empty();
        if (update.isEmpty()) {
            return editUnasked(place, address, body);
        }
        return update.get().thenCompose(answer -> {
            if (answer.isOk()) {
                return completedFuture(address.accepted());
            }
            return Responder.isRefusal(answer) ? completedFuture(answer.failure()) : editUnasked(place, address, body);
        });
    }

    private CompletableFuture<Outcome> editUnasked(Place place, Address address, DataObject body) {
        if (channels.hasLeft(place)) {
            return completedFuture(Channels.LEFT);
        }
        return tokens.reaching(address)
                .thenCompose(reach ->
                        reach.map(way -> editByToken(way, body)).orElseGet(() -> completedFuture(Answer.NO_TOKEN)))
                .thenCompose(answer -> {
                    if (answer.isOk()) {
                        return completedFuture(address.accepted());
                    }
                    boolean byChannel = answer.isDeadToken() && !address.ephemeral();
                    return byChannel ? channels.edit(place, address, body) : completedFuture(answer.failure());
                });
    }

    private CompletableFuture<Answer> editByToken(Tokens.Reach reach, DataObject body) {
        return rest.send(reach.token().edit(reach.message()), body).thenApply(reach.token()::noting);
    }
}
