package laststick.discord;

import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Route;

/** An interaction's token. Calls made with it need no permission, and count toward no channel's or global limit. */
final class InteractionToken {
    static final String ORIGINAL = "@original";

    /** Discord's 15 minutes, less the time that a call may wait and travel. */
    static final Duration LIFE = Duration.ofMinutes(15).minusSeconds(30);

    private final String application;
    private final String secret;
    private final Ticker clock;
    private final long bornAt;
    private volatile boolean dead;

    InteractionToken(String application, String secret, Ticker clock) {
        this.application = application;
        this.secret = secret;
        this.clock = clock;
        this.bornAt = clock.read();
    }

    boolean isLive() {
        return !dead && clock.read() - bornAt < LIFE.toNanos();
    }

    void retire() {
        dead = true;
    }

    /** Retires the token if the result says so: Discord bans those who keep using a dead one. */
    ApiResult noting(ApiResult result) {
        if (result.isDeadToken() && !result.is(ErrorResponse.MAX_FOLLOW_UP_MESSAGES_HIT)) {
            retire();
        }
        return result;
    }

    Route.CompiledRoute callback(String interactionId) {
        return Route.Interactions.CALLBACK.compile(interactionId, secret);
    }

    Route.CompiledRoute followUp() {
        return Route.Interactions.CREATE_FOLLOWUP.compile(application, secret);
    }

    Route.CompiledRoute edit(String message) {
        return Route.Interactions.EDIT_FOLLOWUP.compile(application, secret, message);
    }

    Route.CompiledRoute delete(String message) {
        return Route.Interactions.DELETE_FOLLOWUP.compile(application, secret, message);
    }
}
