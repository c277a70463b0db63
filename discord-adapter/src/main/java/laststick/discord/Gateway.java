package laststick.discord;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import laststick.chat.Adapter;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps every shard connected, from a start with no network until the token is refused or the bot closes. */
final class Gateway {
    private static final Logger LOG = LoggerFactory.getLogger(Gateway.class);
    private static final int LONGEST_RETRY_SECONDS = 8;
    // A thousand logins a day get the token reset, so sessions that Discord ends for good are renewed ever more slowly.
    private static final int LONGEST_RESTART_SECONDS = 3600;

    private final String token;
    private final Http http;
    private final GatewayProxy proxy;
    private final Threads threads;
    private final Adapter.Listener listener;
    private final Sessions sessions = new Sessions();
    private final List<JDA> shards = new CopyOnWriteArrayList<>();
    private final BlockingQueue<Integer> fatalCloses = new ArrayBlockingQueue<>(1);
    private final CountDownLatch ended = new CountDownLatch(1);
    private final AtomicBoolean announced = new AtomicBoolean();
    private final AtomicBoolean rejected = new AtomicBoolean();
    private final AtomicBoolean outageLogged = new AtomicBoolean();
    private volatile int shardCount = 1;

    Gateway(String token, Http http, GatewayProxy proxy, Threads threads, Adapter.Listener listener) {
        this.token = token;
        this.http = http;
        this.proxy = proxy;
        this.threads = threads;
        this.listener = listener;
    }

    /** Blocks until the end. JDA resumes and reconnects by itself, but never retries a first login or a fatal close. */
    void run(EventListener events, SlashCommands commands) {
        // By default JDA records a stack trace for every call.
        RestAction.setPassContext(false);
        EventListener lifeCycle = event -> onLifeCycle(event, commands);
        try {
            int retry = 1;
            int restart = 5;
            while (!hasEnded()) {
                fatalCloses.clear();
                String trouble = connect(events, lifeCycle);
                int pause = retry;
                if (trouble == null && !hasEnded()) {
                    trouble = "it closed the gateway with code " + fatalCloses.take();
                    pause = restart;
                    restart = Math.min(2 * restart, LONGEST_RESTART_SECONDS);
                }
                retry = Math.min(2 * retry, LONGEST_RETRY_SECONDS);
                disconnect();
                if (!hasEnded()) {
                    if (outageLogged.compareAndSet(false, true)) {
                        LOG.warn("Not connected to Discord: {}. Trying again until it works", trouble);
                    }
                    sleep(Duration.ofSeconds(pause));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            disconnect();
        }
    }

    /** Returns what went wrong, if anything. */
    private @Nullable String connect(EventListener events, EventListener lifeCycle) throws InterruptedException {
        if (!token.matches("[!-~]+")) {
            rejectToken();
            return "the token is malformed";
        }
        Answer advice = http.get("gateway/bot");
        if (advice.status() == Answer.UNAUTHORIZED) {
            rejectToken();
        }
        if (!advice.isOk()) {
            return advice.reason();
        }
        try {
            shardCount = Math.max(1, advice.body().getInt("shards"));
            DataObject logins = advice.body().getObject("session_start_limit");
            if (logins.getInt("remaining") < shardCount) {
                Duration reset = Duration.ofMillis(logins.getLong("reset_after"));
                LOG.warn("Today's Discord logins are used up. Waiting {} min for more.", reset.toMinutes() + 1);
                sleep(reset);
            }
            sessions.learn(advice.body().getString("url"));
            sessions.setConcurrency(logins.getInt("max_concurrency", 1));
            for (int shard = 0; shard < shardCount && !hasEnded(); shard++) {
                shards.add(
                        new Builder(shard).addEventListeners(lifeCycle, events).build());
            }
            return null;
        } catch (InvalidTokenException e) {
            rejectToken();
            return "the token was refused";
        } catch (RuntimeException e) {
            return "the login failed with " + e.getClass().getSimpleName();
        }
    }

    private void onLifeCycle(GenericEvent event, SlashCommands commands) {
        JDA shard = event.getJDA();
        if (event instanceof StatusChangeEvent change) {
            boolean connected = change.getNewStatus() == JDA.Status.CONNECTED;
            if (connected && outageLogged.getAndSet(false)) {
                LOG.info("Connected to Discord again");
            }
            if (connected && announced.compareAndSet(false, true)) {
                commands.register(this, shard, threads);
                String link = Permissions.addToServerLink(shard.getSelfUser().getApplicationId());
                listener.connected(shard.getSelfUser().getName(), link);
            }
        } else if (event instanceof ShutdownEvent shutdown) {
            CloseCode code = shutdown.getCloseCode();
            if (code == CloseCode.AUTHENTICATION_FAILED) {
                rejectToken();
            } else if (code != null && !code.isReconnect()) {
                fatalCloses.offer(code.getCode());
            }
        }
    }

    /** Whether every shard is receiving. One that is not would let its players' fuses burn unseen. */
    boolean isUp() {
        for (JDA shard : shards) {
            if (!isReceiving(shard.getStatus())) {
                return false;
            }
        }
        return shards.size() >= shardCount;
    }

    /** Loading counts, because JDA waits over a minute for a server that is unavailable, and the others play on. */
    private static boolean isReceiving(JDA.Status status) {
        return status == JDA.Status.CONNECTED || status == JDA.Status.LOADING_SUBSYSTEMS;
    }

    /** The shard that makes all calls, so that one rate limiter sees them. */
    @Nullable
    JDA jda() {
        return shard(0);
    }

    @Nullable
    JDA shardOf(long guildId) {
        return shard((int) ((guildId >>> 22) % shardCount));
    }

    private @Nullable JDA shard(int id) {
        for (JDA shard : shards) {
            if (shard.getShardInfo().getShardId() == id) {
                return shard;
            }
        }
        return null;
    }

    long bannedUntil() {
        return sessions.getRateLimitHandle().getCloudflare();
    }

    void ban(Duration duration) {
        sessions.getRateLimitHandle().setCloudflare(System.currentTimeMillis() + duration.toMillis());
    }

    void rejectToken() {
        if (!hasEnded() && rejected.compareAndSet(false, true)) {
            end();
            listener.tokenRejected();
        }
    }

    boolean hasEnded() {
        return ended.getCount() == 0;
    }

    private void sleep(Duration duration) throws InterruptedException {
        if (ended.await(duration.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new InterruptedException();
        }
    }

    private void end() {
        ended.countDown();
        fatalCloses.offer(CloseCode.GRACEFUL_CLOSE.getCode());
    }

    void close() {
        end();
        disconnect();
        proxy.close();
    }

    private void disconnect() {
        List<JDA> leaving = List.copyOf(shards);
        shards.removeAll(leaving);
        leaving.forEach(JDA::shutdownNow);
    }

    /** A subclass, because the public setter refuses to cap the reconnect delay below 32 seconds. */
    private final class Builder extends JDABuilder {
        Builder(int shard) {
            // Interactions need no intent. JDA always asks for servers, whose cache tells the bot's permissions.
            super(Gateway.this.token, GatewayIntent.getRaw(List.of()));
            maxReconnectDelay = LONGEST_RETRY_SECONDS;
            applyLight()
                    .useSharding(shard, shardCount)
                    .setSessionController(sessions)
                    .setHttpClient(http.client())
                    .setWebsocketFactory(proxy.socketsFor(sessions.url))
                    .setRestConfig(new RestConfig()
                            .setBaseUrl(http.baseUrl())
                            .setRateLimiterFactory(config -> new Lanes(config, threads)))
                    .setGatewayPool(threads.timers, false)
                    .setRateLimitScheduler(threads.timers, false)
                    .setRateLimitElastic(threads.botCalls, false)
                    .setRequestTimeoutRetry(false)
                    .setEventPassthrough(true)
                    .setContextEnabled(false)
                    .setEnableShutdownHook(false);
        }
    }

    /** Takes the gateway's address from the API's URL. JDA's own is a constant that names Discord's host. */
    private final class Sessions extends ConcurrentSessionController {
        private static final Duration FRESH = Duration.ofSeconds(5);

        private volatile String url = "";
        private volatile long learnedAt;

        void learn(String newUrl) {
            url = newUrl;
            learnedAt = System.nanoTime();
        }

        /** JDA asks at the start, and again after each connection that failed. */
        @Override
        public String getGateway() {
            if (System.nanoTime() - learnedAt > FRESH.toNanos()) {
                learn(http.get("gateway").body().getString("url", url));
            }
            return url;
        }
    }
}
