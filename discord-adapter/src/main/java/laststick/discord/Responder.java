package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import laststick.chat.Text;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;

/**
 * Answers one interaction. Discord takes exactly one callback, within three seconds, so whatever is to be said first
 * gets it, or a timer if the core is slow. All that follows goes by token, one call after another.
 */
final class Responder {
    private static final Duration CALLBACK_WINDOW = Duration.ofSeconds(3);
    private static final Duration DEFER_AFTER = Duration.ofMillis(1500);
    private static final int GUEST_FOLLOW_UPS = 5;

    private static final int REPLY = 4;
    private static final int DEFER_REPLY = 5;
    private static final int DEFER_UPDATE = 6;
    private static final int UPDATE = 7;

    /** A reply that exists, or may, but does not yet show what it should. Its privacy can no longer change. */
    private enum Placeholder {
        NONE,
        PRIVATE,
        PUBLIC
    }

    /** @param tracked whether it may be edited later, so that its id must be learnt and the token kept */
    private record Reply(DataObject body, boolean privately, boolean tracked) {}

    private final Rest rest;
    private final Tokens tokens;
    private final String interactionId;
    private final Token token;
    private final @Nullable Address pressed;
    private final long deadline = System.currentTimeMillis() + CALLBACK_WINDOW.toMillis();

    /** The end of the last step so far, or null while the callback is unspent. */
    private @Nullable CompletableFuture<Answer> steps;

    private @Nullable Future<?> deferral;

    // Only steps touch these, and steps never overlap.
    private Placeholder placeholder = Placeholder.NONE;
    private int followUpsLeft;

    /** @param pressed the message whose button this was, or null for a command */
    Responder(Rest rest, Tokens tokens, String interactionId, Token token, @Nullable Address pressed, boolean guest) {
        this.rest = rest;
        this.tokens = tokens;
        this.interactionId = interactionId;
        this.token = token;
        this.pressed = pressed;
        this.followUpsLeft = guest ? GUEST_FOLLOW_UPS : Integer.MAX_VALUE;
    }

    synchronized void deferUnlessAnswered(Threads threads) {
        deferral = threads.after(DEFER_AFTER, this::defer);
    }

    /** For an event that did not count. Left unanswered, it shows its sender that it failed. */
    synchronized void abandon() {
        if (steps == null) {
            steps = spend(completedFuture(Answer.NO_TOKEN));
            token.retire();
        } else {
            acknowledge();
        }
    }

    /** Redraws the message with the callback, if it is the pressed one and the callback is unspent. */
    synchronized Optional<CompletableFuture<Answer>> update(Address address, DataObject body) {
        if (steps != null || !address.equals(pressed)) {
            return Optional.empty();
        }
        CompletableFuture<Answer> update = callback(UPDATE, body);
        tokens.expect(address, token, spend(update.thenCompose(this::deferIfRefused)));
        return Optional.of(update);
    }

    /** A refused update leaves the press unanswered, which would show its sender an error although it counted. */
    private CompletableFuture<Answer> deferIfRefused(Answer answer) {
        return isRefusal(answer) ? callback(DEFER_UPDATE, null) : completedFuture(answer);
    }

    /** Sends a new message. An answer that is OK holds it, and the token is remembered as reaching it. */
    synchronized CompletableFuture<Answer> say(DataObject body, boolean privately) {
        return say(new Reply(body, privately, true));
    }

    private CompletableFuture<Answer> say(Reply reply) {
        if (steps != null) {
            return then(() -> sayByToken(reply));
        }
        return spend(callback(REPLY, reply.body(), reply.tracked()).thenCompose(answer -> {
            if (isUncertain(answer)) {
                // If the reply did land, an edit finds it, where a second message would double it.
                placeholder = reply.privately() ? Placeholder.PRIVATE : Placeholder.PUBLIC;
                return sayByToken(reply);
            }
            if (isRefusal(answer)) {
                return deferNow().thenApply(deferred -> answer);
            }
            return completedFuture(remembered(reply, answer, true));
        }));
    }

    synchronized void notice(Text text) {
        Reply reply = new Reply(Bodies.notice(text), true, false);
        CompletableFuture<Answer> said = say(reply);
        // Nobody else retries a notice.
        steps = said.thenCompose(answer -> answer.isPassing() ? sayByToken(reply) : completedFuture(answer));
        acknowledge();
    }

    /** Makes sure that the interaction is answered, and that no placeholder stays. */
    synchronized void acknowledge() {
        defer();
        steps = then(this::removePlaceholder);
    }

    private synchronized void defer() {
        if (steps == null) {
            steps = spend(deferNow());
        }
    }

    private CompletableFuture<Answer> deferNow() {
        if (pressed != null) {
            CompletableFuture<Answer> deferred = callback(DEFER_UPDATE, null);
            tokens.expect(pressed, token, deferred);
            return deferred;
        }
        return callback(DEFER_REPLY, DataObject.empty().put("flags", Bodies.EPHEMERAL))
                .thenApply(answer -> {
                    // If it was acknowledged already, the reply is an earlier run's, and not ours to delete.
                    if (answer.isOk() || answer.isPassing()) {
                        placeholder = Placeholder.PRIVATE;
                    }
                    return answer;
                });
    }

    private CompletableFuture<Answer> sayByToken(Reply reply) {
        if (placeholder == Placeholder.NONE) {
            return followUp(reply);
        }
        if (reply.privately() == (placeholder == Placeholder.PRIVATE)) {
            return fillPlaceholder(reply.body()).thenApply(answer -> remembered(reply, answer, true));
        }
        // A follow-up would only fill a placeholder that is still loading, and take on its privacy.
        return fillPlaceholder(Bodies.notice(Text.EMPTY)).thenCompose(filled -> {
            if (!filled.isOk()) {
                return completedFuture(filled);
            }
            return followUp(reply).thenCompose(answer -> deleteOriginal().thenApply(deleted -> answer));
        });
    }

    private CompletableFuture<Answer> fillPlaceholder(DataObject body) {
        return send(token.edit(Token.ORIGINAL), Bodies.asEdit(body)).thenApply(answer -> {
            if (answer.isOk()) {
                placeholder = Placeholder.NONE;
            }
            return answer;
        });
    }

    private CompletableFuture<Answer> removePlaceholder() {
        if (placeholder == Placeholder.NONE) {
            return completedFuture(Answer.NO_TOKEN);
        }
        placeholder = Placeholder.NONE;
        return deleteOriginal();
    }

    private CompletableFuture<Answer> deleteOriginal() {
        Route.CompiledRoute route = token.delete(Token.ORIGINAL);
        return send(route, null)
                .thenCompose(answer -> answer.isPassing() ? send(route, null) : completedFuture(answer));
    }

    private CompletableFuture<Answer> followUp(Reply reply) {
        if (followUpsLeft == 0) {
            return completedFuture(Answer.NO_TOKEN);
        }
        return send(token.followUp(), reply.body()).thenApply(answer -> {
            if (answer.isOk()) {
                followUpsLeft--;
            }
            return remembered(reply, answer, false);
        });
    }

    private Answer remembered(Reply reply, Answer answer, boolean original) {
        if (answer.isOk() && reply.tracked()) {
            Address address = answer.message();
            tokens.remember(address, new Tokens.Reach(token, original ? Token.ORIGINAL : address.id()));
        }
        return answer;
    }

    private CompletableFuture<Answer> send(Route.CompiledRoute route, @Nullable DataObject body) {
        return token.isLive() ? rest.send(route, body).thenApply(token::noting) : completedFuture(Answer.NO_TOKEN);
    }

    private CompletableFuture<Answer> callback(int type, @Nullable DataObject data) {
        return callback(type, data, false);
    }

    /** Unless the message is asked for, the answer is an empty 204, which is all that a move needs. */
    private CompletableFuture<Answer> callback(int type, @Nullable DataObject data, boolean withMessage) {
        DataObject body = DataObject.empty().put("type", type);
        if (data != null) {
            body.put("data", data);
        }
        Route.CompiledRoute route = token.callback(interactionId);
        return rest.callback(withMessage ? route.withQueryParams("with_response", "true") : route, body, deadline)
                .thenApply(token::noting);
    }

    /** Whether a callback that was not confirmed may have gone through. */
    static boolean isUncertain(Answer answer) {
        return answer.isPassing() || answer.code() == Answer.ALREADY_ACKNOWLEDGED;
    }

    /** Whether Discord refused what a callback carried, and still waits for one. */
    static boolean isRefusal(Answer answer) {
        return !answer.isOk() && !answer.isDeadToken() && !isUncertain(answer);
    }

    private CompletableFuture<Answer> spend(CompletableFuture<Answer> callback) {
        if (deferral != null) {
            deferral.cancel(false);
        }
        steps = callback;
        return callback;
    }

    private CompletableFuture<Answer> then(Supplier<CompletableFuture<Answer>> step) {
        CompletableFuture<Answer> next = steps == null ? step.get() : steps.thenCompose(before -> step.get());
        steps = next;
        return next;
    }
}
