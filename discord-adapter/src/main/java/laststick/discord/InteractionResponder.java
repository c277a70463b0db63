package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers one interaction. Discord takes exactly one callback, within three seconds, so whatever is to be said first
 * gets it, or a timer if the core is slow. All that follows goes by token, one call after another.
 */
final class InteractionResponder {
    private static final Logger LOG = LoggerFactory.getLogger(InteractionResponder.class);
    private static final Bucket WARNINGS = Bucket.builder()
            .addLimit(limit -> limit.capacity(5).refillGreedy(5, Duration.ofMinutes(1)))
            .build();
    private static final Duration CALLBACK_WINDOW = Duration.ofSeconds(3);
    private static final Duration DEFER_AFTER = Duration.ofMillis(1500);
    private static final int USER_INSTALL_FOLLOW_UPS = 5;

    private static final int REPLY = 4;
    private static final int DEFER_REPLY = 5;
    private static final int DEFER_UPDATE = 6;
    private static final int UPDATE = 7;
    private static final int MODAL = 9;

    /** A reply that exists, or may, but does not yet show what it should. Its privacy can no longer change. */
    private enum Placeholder {
        NONE,
        PRIVATE,
        PUBLIC
    }

    /** @param tracked whether it may be edited later, so that its id must be learnt and the token kept */
    private record NewMessage(DataObject body, boolean privately, boolean tracked) {
        DataObject asPost() {
            return privately ? CardRenderer.ephemeral(body) : body;
        }
    }

    private final ApiClient api;
    private final TokenCache tokens;
    private final String interactionId;
    private final InteractionToken token;
    private final @Nullable MessageAddress pressed;
    private final boolean fromMenu;
    private final long deadline = System.currentTimeMillis() + CALLBACK_WINDOW.toMillis();

    /** The end of the last step so far, or null while the callback is unspent. */
    private @Nullable CompletableFuture<ApiResult> steps;

    private @Nullable Future<?> deferral;

    // Only steps touch these, and steps never overlap.
    private Placeholder placeholder = Placeholder.NONE;
    private int followUpsLeft;

    /**
     * @param pressed the message whose button this was, or null for a command
     * @param fromMenu whether an entry of a menu was chosen. Until an update clears it, choosing it again sends nothing.
     */
    InteractionResponder(
            ApiClient api,
            TokenCache tokens,
            String interactionId,
            InteractionToken token,
            @Nullable MessageAddress pressed,
            boolean fromMenu,
            boolean userInstall) {
        this.api = api;
        this.tokens = tokens;
        this.interactionId = interactionId;
        this.token = token;
        this.pressed = pressed;
        this.fromMenu = fromMenu;
        this.followUpsLeft = userInstall ? USER_INSTALL_FOLLOW_UPS : Integer.MAX_VALUE;
    }

    synchronized void deferUnlessAnswered(CallPools pools) {
        deferral = pools.after(DEFER_AFTER, this::defer);
    }

    /** For an event that did not count. Left unanswered, it shows its sender that it failed. */
    synchronized void abandon() {
        if (steps == null) {
            steps = spend(completedFuture(ApiResult.NO_TOKEN));
            token.retire();
        } else {
            acknowledge();
        }
    }

    /** Redraws the message with the callback, if it is the pressed one and the callback is unspent. */
    synchronized Optional<CompletableFuture<ApiResult>> update(MessageAddress address, DataObject body) {
        if (steps != null || !address.equals(pressed)) {
            return Optional.empty();
        }
        CompletableFuture<ApiResult> update = callback(UPDATE, body);
        tokens.expect(address, token, spend(update.thenCompose(this::deferIfRefused)));
        return Optional.of(update);
    }

    /** A refused update leaves the press unanswered, which would show its sender an error although it counted. */
    private CompletableFuture<ApiResult> deferIfRefused(ApiResult result) {
        return result.isRefusal() ? leaveMessage() : completedFuture(result);
    }

    /** Answers with no change to the message, except that its menu is cleared. */
    private CompletableFuture<ApiResult> leaveMessage() {
        if (!fromMenu) {
            return callback(DEFER_UPDATE, null);
        }
        return callback(UPDATE, DataObject.empty())
                .thenCompose(result -> result.isRefusal() ? callback(DEFER_UPDATE, null) : completedFuture(result));
    }

    /** Sends a new message. A result that is OK holds it, and the token is remembered as reaching it. */
    synchronized CompletableFuture<ApiResult> say(DataObject body, boolean privately) {
        return say(new NewMessage(body, privately, true));
    }

    private CompletableFuture<ApiResult> say(NewMessage reply) {
        if (fromMenu) {
            defer();
        }
        if (steps != null) {
            return then(() -> sayByToken(reply));
        }
        return spend(callback(REPLY, reply.asPost(), reply.tracked()).thenCompose(result -> {
            if (result.isUncertain()) {
                // If the reply did land, an edit finds it, where a second message would double it.
                placeholder = reply.privately() ? Placeholder.PRIVATE : Placeholder.PUBLIC;
                return sayByToken(reply);
            }
            if (result.isRefusal()) {
                return deferNow().thenApply(deferred -> result);
            }
            return completedFuture(remembered(reply, result, true));
        }));
    }

    /** The core is not told how a notice went, so it is retried and logged here. */
    synchronized void notice(DataObject body) {
        NewMessage notice = new NewMessage(body, true, false);
        steps = say(notice)
                .thenCompose(
                        result -> result.isOk() || result.isDeadToken() ? completedFuture(result) : sayByToken(notice))
                .thenApply(InteractionResponder::logged);
        acknowledge();
    }

    /** Opens a form, which only the callback can. */
    synchronized void open(Modal form) {
        steps = spend(callback(MODAL, form.toData()).thenApply(InteractionResponder::logged));
    }

    private static ApiResult logged(ApiResult result) {
        if (!result.isOk() && WARNINGS.tryConsume(1)) {
            LOG.warn("Discord did not show a notice or a form: {}", result.reason());
        }
        return result;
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

    private CompletableFuture<ApiResult> deferNow() {
        if (pressed != null) {
            CompletableFuture<ApiResult> deferred = leaveMessage();
            tokens.expect(pressed, token, deferred);
            return deferred;
        }
        if (fromMenu) {
            return leaveMessage();
        }
        return callback(DEFER_REPLY, DataObject.empty().put("flags", CardRenderer.EPHEMERAL))
                .thenApply(result -> {
                    // If it was acknowledged already, the reply is an earlier run's, and not ours to delete.
                    if (result.isOk() || result.isTemporary()) {
                        placeholder = Placeholder.PRIVATE;
                    }
                    return result;
                });
    }

    private CompletableFuture<ApiResult> sayByToken(NewMessage reply) {
        if (placeholder == Placeholder.NONE) {
            return followUp(reply);
        }
        if (reply.privately() == (placeholder == Placeholder.PRIVATE)) {
            return fillPlaceholder(reply.body()).thenApply(result -> remembered(reply, result, true));
        }
        // A follow-up would only fill a placeholder that is still loading, and take on its privacy.
        return fillPlaceholder(CardRenderer.blank()).thenCompose(filled -> {
            if (!filled.isOk()) {
                return completedFuture(filled);
            }
            return followUp(reply).thenCompose(result -> deleteOriginal().thenApply(deleted -> result));
        });
    }

    private CompletableFuture<ApiResult> fillPlaceholder(DataObject body) {
        return send(token.edit(InteractionToken.ORIGINAL), body).thenApply(result -> {
            if (result.isOk()) {
                placeholder = Placeholder.NONE;
            }
            return result;
        });
    }

    private CompletableFuture<ApiResult> removePlaceholder() {
        if (placeholder == Placeholder.NONE) {
            return completedFuture(ApiResult.NO_TOKEN);
        }
        placeholder = Placeholder.NONE;
        return deleteOriginal();
    }

    private CompletableFuture<ApiResult> deleteOriginal() {
        Route.CompiledRoute route = token.delete(InteractionToken.ORIGINAL);
        return send(route, null)
                .thenCompose(result -> result.isTemporary() ? send(route, null) : completedFuture(result));
    }

    private CompletableFuture<ApiResult> followUp(NewMessage reply) {
        if (followUpsLeft == 0) {
            return completedFuture(ApiResult.NO_TOKEN);
        }
        return send(token.followUp(), reply.asPost()).thenApply(result -> {
            if (result.isOk()) {
                followUpsLeft--;
            }
            return remembered(reply, result, false);
        });
    }

    private ApiResult remembered(NewMessage reply, ApiResult result, boolean original) {
        if (result.isOk() && reply.tracked()) {
            MessageAddress address = MessageAddress.of(result.body());
            tokens.remember(address, new TokenCache.Entry(token, original ? InteractionToken.ORIGINAL : address.id()));
        }
        return result;
    }

    private CompletableFuture<ApiResult> send(Route.CompiledRoute route, @Nullable DataObject body) {
        return token.isLive() ? api.send(route, body).thenApply(token::noting) : completedFuture(ApiResult.NO_TOKEN);
    }

    private CompletableFuture<ApiResult> callback(int type, @Nullable DataObject data) {
        return callback(type, data, false);
    }

    private CompletableFuture<ApiResult> callback(int type, @Nullable DataObject data, boolean withMessage) {
        DataObject body = DataObject.empty().put("type", type);
        if (data != null) {
            body.put("data", data);
        }
        return api.callback(token.callback(interactionId), body, withMessage, deadline)
                .thenApply(token::noting);
    }

    private CompletableFuture<ApiResult> spend(CompletableFuture<ApiResult> callback) {
        if (deferral != null) {
            deferral.cancel(false);
        }
        steps = callback;
        return callback;
    }

    private CompletableFuture<ApiResult> then(Supplier<CompletableFuture<ApiResult>> step) {
        CompletableFuture<ApiResult> next = steps == null ? step.get() : steps.thenCompose(before -> step.get());
        steps = next;
        return next;
    }
}
