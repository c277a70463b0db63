package laststick.discord;

import java.util.concurrent.ExecutorService;
import net.dv8tion.jda.api.requests.RestRateLimiter;
import net.dv8tion.jda.api.requests.SequentialRestRateLimiter;

/** JDA's rate limiter twice over, so that calls by token never queue behind those that wait for the global limit. */
final class Lanes implements RestRateLimiter {
    private final RestRateLimiter byToken;
    private final RestRateLimiter asBot;

    Lanes(RateLimitConfig config, Threads threads) {
        byToken = lane(config, threads.tokenCalls);
        asBot = lane(config, threads.botCalls);
    }

    private static RestRateLimiter lane(RateLimitConfig config, ExecutorService pool) {
        return new SequentialRestRateLimiter(
                new RateLimitConfig(config.getScheduler(), pool, config.getGlobalRateLimit(), config.isRelative()));
    }

    @Override
    public void enqueue(Work task) {
        (task.getRoute().getBaseRoute().isInteractionBucket() ? byToken : asBot).enqueue(task);
    }

    @Override
    public void stop(boolean shutdown, Runnable callback) {
        byToken.stop(shutdown, () -> {});
        asBot.stop(shutdown, callback);
    }

    @Override
    public boolean isStopped() {
        return asBot.isStopped();
    }

    @Override
    public int cancelRequests() {
        return byToken.cancelRequests() + asBot.cancelRequests();
    }
}
