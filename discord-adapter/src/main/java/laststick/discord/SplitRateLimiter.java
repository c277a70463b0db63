package laststick.discord;

import net.dv8tion.jda.api.requests.RestRateLimiter;
import net.dv8tion.jda.api.requests.SequentialRestRateLimiter;

/** JDA's rate limiter twice over, so that calls by token never queue behind those that wait for the global limit. */
record SplitRateLimiter(RestRateLimiter byToken, RestRateLimiter asBot) implements RestRateLimiter {
    static RestRateLimiter of(CallPools pools, GlobalRateLimit global) {
        return new SplitRateLimiter(
                new SequentialRestRateLimiter(new RateLimitConfig(pools.timers, pools.tokenCalls, global, true)),
                new SequentialRestRateLimiter(new RateLimitConfig(pools.timers, pools.botCalls, global, true)));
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
