package laststick.discord;

import com.github.benmanes.caffeine.cache.Ticker;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import laststick.base.Threads;
import laststick.platform.Adapter;
import laststick.platform.Event;
import laststick.platform.Inbox;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps every shard connected, from a start with no network until the token is refused or the bot closes. */
final class Gateway {
    private static final Logger LOG = LoggerFactory.getLogger(Gateway.class);
    private static final int LONGEST_RETRY_SECONDS = 8;
    private static final int WATCH_SECONDS = 10;

    private final String token;
    private final HttpTransport http;
    private final GatewayProxy proxy;
    private final CallPools pools;
    private final LoginBackoff backoff;
    private final Inbox inbox;
    private final Adapter.Listener listener;
    private final Sessions sessions = new Sessions();
    private final List<JDA> shards = new CopyOnWriteArrayList<>();
    final Heartbeats heartbeats = new Heartbeats(shards);
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final AtomicBoolean announced = new AtomicBoolean();
    private final AtomicBoolean outageLogged = new AtomicBoolean();
    private volatile CompletableFuture<Void> sessionOver = new CompletableFuture<>();
    private volatile int shardCount = 1;

    Gateway(
            String token,
            HttpTransport http,
            GatewayProxy proxy,
            CallPools pools,
            Ticker clock,
            Inbox inbox,
            Adapter.Listener listener) {
        this.token = token;
        this.http = http;
        this.proxy = proxy;
        this.pools = pools;
        this.backoff = new LoginBackoff(clock);
        this.inbox = inbox;
        this.listener = listener;
    }

    /**
     * Blocks until the end. JDA resumes and reconnects by itself, but never retries a first login or a fatal close.
     *
     * @param setUp runs once, on a thread of its own, when the first shard is connected
     */
    void run(EventListener events, Consumer<JDA> setUp) {
        // By default JDA records a stack trace for every call.
        RestAction.setPassContext(false);
        // Also with no deadline due, so that readiness tells the truth.
        Runnable watch = () -> {
            var unusedProbe = heartbeats.probe();
        };
        var unused = pools.timers.scheduleWithFixedDelay(watch, WATCH_SECONDS, WATCH_SECONDS, TimeUnit.SECONDS);
        EventListener lifeCycle = event -> onLifeCycle(event, setUp);
        persist(() -> {
            CompletableFuture<Void> over = new CompletableFuture<>();
            sessionOver = over;
            try {
                signIn();
                awaitLogins(true);
                for (int shard = 0; shard < shardCount && !ended.isDone(); shard++) {
                    shards.add(new Builder(shard)
                            .addEventListeners(lifeCycle, heartbeats, events)
                            .build());
                }
                await(over);
            } finally {
                disconnect();
            }
        });
    }

    /** Tries until it works, or until the end. */
    private void persist(Runnable attempt) {
        for (int pause = 1; !ended.isDone(); pause = Math.min(2 * pause, LONGEST_RETRY_SECONDS)) {
            try {
                attempt.run();
                return;
            } catch (RuntimeException e) {
                if (!ended.isDone() && outageLogged.compareAndSet(false, true)) {
                    pause = 1;
                    Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
                    String why = cause instanceof LoginFailure
                            ? cause.getMessage()
                            : cause.getClass().getSimpleName();
                    LOG.warn("Not connected to Discord: {}. Trying again until it works", why);
                }
                sleep(Duration.ofSeconds(pause));
            }
        }
    }

    private void signIn() {
        if (!token.matches("[!-~]+")) {
            rejectToken();
            throw new LoginFailure("the token is malformed");
        }
        String botId = ask(Route.Self.GET_SELF).getString("id");
        await(inbox.accept(new Event.SignedIn(DiscordAdapter.NAME, botId)));
    }

    /** Returns when all shards, or else one, may log in. Discord's own count also holds the logins of earlier runs. */
    private void awaitLogins(boolean allShards) {
        DataObject advice = ask(Route.Misc.GATEWAY_BOT);
        DataObject limit = advice.getObject("session_start_limit");
        sessions.url = advice.getString("url");
        if (allShards) {
            shardCount = Math.max(1, advice.getInt("shards"));
            sessions.setConcurrency(limit.getInt("max_concurrency", 1));
        }
        if (limit.getInt("remaining") <= shardCount) {
            Duration reset = Duration.ofMillis(limit.getLong("reset_after"));
            LOG.warn("Today's Discord logins are used up. Waiting {} min for more.", reset.toMinutes() + 1);
            sleep(reset);
        }
        sleep(backoff.before(allShards ? shardCount : 1, shardCount));
    }

    private DataObject ask(Route route) {
        ApiResult result = http.call(route.compile(), null);
        if (result.doubtsBotToken()) {
            checkToken();
        }
        if (!result.isOk()) {
            throw new LoginFailure(result.reason());
        }
        return result.body();
    }

    private void onLifeCycle(GenericEvent event, Consumer<JDA> setUp) {
        JDA shard = event.getJDA();
        JDA.Status status = event instanceof StatusChangeEvent change ? change.getNewStatus() : null;
        if (status == JDA.Status.LOADING_SUBSYSTEMS) {
            HiddenChannels.install(shard);
        } else if (status == JDA.Status.CONNECTED) {
            if (outageLogged.getAndSet(false)) {
                LOG.info("Connected to Discord again");
            }
            if (announced.compareAndSet(false, true)) {
                Threads.fresh("discord-setup").execute(() -> setUp.accept(shard));
                listener.connected(shard.getSelfUser().getName(), addToServerLink(shard));
            }
        } else if (event instanceof ShutdownEvent shutdown) {
            CloseCode code = shutdown.getCloseCode();
            if (code != null && !code.isReconnect()) {
                sessionOver.completeExceptionally(
                        new LoginFailure("it closed the gateway with code " + code.getCode()));
            }
        }
    }

    /** Whether every shard is receiving, and can answer. One that is not would let its players' fuses burn unseen. */
    boolean isUp() {
        return shards.size() >= shardCount && shards.stream().allMatch(Gateway::isReceiving) && !http.isBanned();
    }

    /** Loading counts, because JDA waits over a minute for a server that is unavailable, and the others play on. */
    static boolean isReceiving(JDA shard) {
        return shard.getStatus() == JDA.Status.CONNECTED || shard.getStatus() == JDA.Status.LOADING_SUBSYSTEMS;
    }

    /** The shard must have begun receiving, or it does not know its application yet. */
    static String addToServerLink(JDA shard) {
        return ChannelPermissions.addToServerLink(shard.getSelfUser().getApplicationId());
    }

    /** Shard 0 makes all calls, so that one rate limiter sees them. */
    @Nullable
    JDA shard(int id) {
        for (JDA shard : shards) {
            if (shard.getShardInfo().getShardId() == id) {
                return shard;
            }
        }
        return null;
    }

    @Nullable
    JDA shardOf(long guildId) {
        return shard((int) ((guildId >>> 22) % shardCount));
    }

    /** Blocks. One 401 may be a proxy's or a glitch, so the token is given up only if Discord then denies knowing it. */
    synchronized void checkToken() {
        if (!ended.isDone() && http.call(Route.Self.GET_SELF.compile(), null).doubtsBotToken()) {
            rejectToken();
        }
    }

    private void rejectToken() {
        if (ended.complete(null)) {
            listener.tokenRejected();
        }
    }

    /** Returns false if the end came first. */
    boolean sleep(Duration duration) {
        await(new CompletableFuture<>().completeOnTimeout(null, duration.toMillis(), TimeUnit.MILLISECONDS));
        return !ended.isDone();
    }

    private void await(CompletableFuture<?> future) {
        CompletableFuture.anyOf(ended, future).join();
    }

    void close() {
        ended.complete(null);
        disconnect();
        proxy.close();
    }

    private void disconnect() {
        List<JDA> leaving = List.copyOf(shards);
        shards.removeAll(leaving);
        leaving.forEach(JDA::shutdownNow);
    }

    /** Why there is no session, in words that hold no secret. */
    private static final class LoginFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        LoginFailure(String why) {
            super(why);
        }
    }

    /** A subclass, because the public setter refuses to cap the reconnect delay below 32 seconds. */
    private final class Builder extends JDABuilder {
        Builder(int shard) {
            // Interactions need no intent. JDA always asks for servers, whose cache tells the bot's permissions.
            super(Gateway.this.token, 0);
            maxReconnectDelay = LONGEST_RETRY_SECONDS;
            applyLight()
                    .useSharding(shard, shardCount)
                    .setSessionController(sessions)
                    .setHttpClient(http.client)
                    .setWebsocketFactory(proxy.socketsFor(sessions.url))
                    .setRestConfig(new RestConfig()
                            .setBaseUrl(http.base.toString())
                            .setRateLimiterFactory(config -> SplitRateLimiter.of(pools, http.limits)))
                    .setGatewayPool(pools.timers, false)
                    .setRateLimitScheduler(pools.timers, false)
                    .setRateLimitElastic(pools.botCalls, false)
                    .setRequestTimeoutRetry(false)
                    .setEventPassthrough(true)
                    .setContextEnabled(false)
                    .setEnableShutdownHook(false);
        }
    }

    /** Where and when JDA logs in. By itself it goes to Discord's host whatever the API's URL, and counts no logins. */
    private final class Sessions extends ConcurrentSessionController {
        volatile String url = "";

        /** JDA asks at each shard's start, and again after each connection that failed. */
        @Override
        public String getGateway() {
            url = http.call(Route.Misc.GATEWAY.compile(), null).body().getString("url", url);
            return url;
        }

        /** For a reconnect, JDA calls this on the thread of the connection that has ended, which is free to wait. */
        @Override
        public void appendSession(SessionConnectNode node) {
            if (node.isReconnect()) {
                persist(() -> awaitLogins(false));
            }
            if (!ended.isDone()) {
                super.appendSession(node);
            }
        }
    }
}
