package laststick.telegram;

import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import laststick.base.Threads;
import laststick.http.Proxies;
import laststick.platform.Abilities;
import laststick.platform.Abilities.Limit;
import laststick.platform.Adapter;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.Errand;
import laststick.platform.Inbox;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.GetMe;
import org.telegram.telegrambots.meta.exceptions.TelegramApiRequestException;

/** The bot on Telegram. It polls for updates, unless it is given a webhook. */
public final class TelegramAdapter implements Adapter {
    public static final URI DEFAULT_API_URL = URI.create("https://api.telegram.org");

    /*
     * Posts and edits share every limit. A chat takes about one a second, and bursts of an unpublished size, so ours are
     * small and the pace 5% slower. A group also takes only 20 a minute: 5 at once and one every 3.85 s never come to
     * more, and never freeze a board for most of a minute as 20 at once would. Broadcasts stay under 30 a second.
     */
    private static final Abilities ABILITIES = new Abilities(
            /* privateReplies= */ false,
            /* toasts= */ true,
            List.of(new Limit(4, Duration.ofMillis(1050), 1)),
            List.of(new Limit(4, Duration.ofMillis(1050), 0), new Limit(5, Duration.ofMillis(3850), 2)),
            25,
            Set.of(
                    Abilities.Trait.COPY_BUTTONS,
                    Abilities.Trait.SHARE_BUTTONS,
                    Abilities.Trait.MINI_APPS,
                    Abilities.Trait.MEMBER_TAGS,
                    Abilities.Trait.NEGATIVE_GROUP_IDS));

    private static final Duration LAST_ANSWERS = Duration.ofSeconds(2);
    private static final Outcome NOT_CONNECTED = new Outcome.Failed("not connected to Telegram yet");

    private final String token;
    private final URI apiUrl;
    private final Proxies proxies;
    private final @Nullable Webhook webhook;
    private final Timing timing;

    private final ConnectionHealth health;
    private final AtomicLong timesRateLimited = new AtomicLong();
    private final ProblemLog problems = new ProblemLog();
    private final AtomicBoolean closed = new AtomicBoolean();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();

    private boolean stopped;
    private volatile @Nullable Connection connection;

    /**
     * Where Telegram should post updates.
     *
     * @param publicUrl the HTTPS address that Telegram calls
     * @param listen where a proxy passes those calls on to, as plain HTTP
     * @param secret by which Telegram's calls are known: 1 to 256 of {@code A-Za-z0-9_-}
     */
    public record Webhook(URI publicUrl, InetSocketAddress listen, String secret) {
        public Webhook {
            if (!secret.matches("[A-Za-z0-9_-]{1,256}")) {
                throw new IllegalArgumentException("A webhook's secret is 1 to 256 of A-Z, a-z, 0-9, _ and -");
            }
        }

        /** Leaves out the secret, and the URL's path, where people also keep one. */
        @Override
        public String toString() {
            return "Webhook[host=" + publicUrl.getHost() + ", listen=" + listen + "]";
        }
    }

    /**
     * Makes no call until {@link #start}.
     *
     * @param apiUrl {@link #DEFAULT_API_URL}, or a Bot API server of one's own
     */
    public TelegramAdapter(String token, URI apiUrl, @Nullable Webhook webhook, Proxies proxies) {
        this(token, apiUrl, webhook, proxies, Timing.USUAL);
    }

    TelegramAdapter(String token, URI apiUrl, @Nullable Webhook webhook, Proxies proxies, Timing timing) {
        if (HttpUrl.parse(apiUrl.toString()) == null) {
            throw new IllegalArgumentException("The Bot API's address must look like http://host:port or https://host");
        }
        this.token = token;
        this.apiUrl = apiUrl;
        this.proxies = proxies;
        this.webhook = webhook;
        this.timing = timing;
        health = new ConnectionHealth(timing);
    }

    /** What the operator should switch on in BotFather, given the body of a reply to {@code getMe}. */
    public static List<String> warnings(String getMeReply) {
        try {
            return new BotIdentity(new GetMe().deserializeResponse(getMeReply)).warnings();
        } catch (TelegramApiRequestException | RuntimeException e) {
            return List.of("What answered is not Telegram's Bot API: check its address.");
        }
    }

    @Override
    public String name() {
        return PeopleAndPlaces.PLATFORM;
    }

    @Override
    public Abilities abilities() {
        return ABILITIES;
    }

    /** Stays as it was after {@link #stopReceiving}, so that the last cards can leave. */
    @Override
    public boolean ready() {
        Connection open = connection;
        return open != null && health.isUp() && !open.uplink().isCutOff();
    }

    @Override
    public CompletableFuture<Boolean> probe() {
        Connection open = connection;
        return open == null || !ready()
                ? CompletableFuture.completedFuture(false)
                : open.probe().run();
    }

    @Override
    public long timesRateLimited() {
        return timesRateLimited.get();
    }

    @Override
    public Optional<String> directLink(String payload) {
        return Optional.ofNullable(connection).map(open -> open.bot().directLink(payload));
    }

    @Override
    public Optional<String> miniAppLink(String payload) {
        return Optional.ofNullable(connection).flatMap(open -> open.bot().miniAppLink(payload));
    }

    @Override
    public Optional<String> addToGroupLink() {
        return Optional.ofNullable(connection)
                .map(open -> open.bot())
                .filter(BotIdentity::canJoinGroups)
                .map(BotIdentity::addToGroupLink);
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        if (privately && !place.isDirect()) {
            return CompletableFuture.completedFuture(new Outcome.Unreachable("a group has no private messages"));
        }
        return show(cards -> cards.post(place, card, cause));
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause) {
        return show(cards -> cards.edit(place, address, card));
    }

    @Override
    public CompletableFuture<Outcome> delete(Place place, String address, Card instead) {
        return show(cards -> cards.delete(place, address, instead));
    }

    @Override
    public CompletableFuture<Errand.Result> run(Place group, Errand errand) {
        Connection open = connection;
        return open == null
                ? CompletableFuture.completedFuture(new Errand.Failed("not connected to Telegram yet"))
                : new TagErrands(open.api(), open.bot(), group.chat()).run(errand);
    }

    private CompletableFuture<Outcome> show(Function<CardSender, CompletableFuture<Outcome>> call) {
        Connection open = connection;
        return open == null ? CompletableFuture.completedFuture(NOT_CONNECTED) : call.apply(open.cards());
    }

    @Override
    public void start(Inbox inbox, List<CommandSpec> commands, Listener listener) {
        inBackground("telegram", () -> receive(inbox, List.copyOf(commands), listener));
    }

    private void receive(Inbox inbox, List<CommandSpec> commands, Listener listener) throws InterruptedException {
        BotApi api = new BotApi(token, apiUrl, proxies, timesRateLimited);
        try {
            SignIn signIn = new SignIn(api, health, timing);
            BotIdentity bot = signIn.run(inbox);
            Markup markup = new Markup(bot);
            QueryAnswerer answerer = new QueryAnswerer(api, markup, timing, problems);
            UpdateTranslator translator = new UpdateTranslator(bot, inbox, answerer, problems);
            try (UpdateSource source = webhook == null
                    ? new Poller(api, translator, health, timing)
                    : new WebhookReceiver(webhook, api, translator, health, timing)) {
                Uplink uplink = new Uplink(api, health, timing, problems);
                BacklogProbe probe = new BacklogProbe(
                        api, uplink, source, translator, timing, problems, new AtomicReference<>(Instant.EPOCH));
                connection = new Connection(api, bot, new CardSender(api, markup, timing), answerer, uplink, probe);
                for (ApiResult<?> result = source.subscribe(); !result.isOk(); result = source.subscribe()) {
                    signIn.recoverFrom(result);
                }
                health.succeeded();
                listener.connected("@" + bot.username(), bot.addToGroupLink());
                bot.warnings().forEach(LoggerFactory.getLogger(TelegramAdapter.class)::warn);
                inBackground("telegram-profile", new ProfileSetup(api, bot, commands, timing, problems)::run);
                inBackground("telegram-uplink", uplink::watch);
                while (!Thread.interrupted()) {
                    ApiResult<?> result = source.receive();
                    if (!result.isOk()) {
                        signIn.recoverFrom(result);
                    }
                }
            }
        } catch (SignIn.TokenRejected e) {
            stopReceiving();
            listener.tokenRejected();
        } finally {
            if (connection == null) {
                api.close();
            }
        }
    }

    private synchronized void inBackground(String name, Interruptible task) {
        if (stopped) {
            return;
        }
        Thread thread = Threads.daemons(name).newThread(() -> {
            try {
                task.run();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        threads.add(thread);
        thread.start();
    }

    @Override
    public synchronized void stopReceiving() {
        stopped = true;
        threads.forEach(Thread::interrupt);
    }

    @Override
    public void close() {
        stopReceiving();
        Connection open = connection;
        if (open == null || closed.getAndSet(true)) {
            return;
        }
        try {
            open.answerer().drain(LAST_ANSWERS);
            for (Thread thread : threads) {
                thread.join(LAST_ANSWERS.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            open.api().close();
        }
    }

    /** What exists once Telegram has said who the bot is. */
    private record Connection(
            BotApi api, BotIdentity bot, CardSender cards, QueryAnswerer answerer, Uplink uplink, BacklogProbe probe) {}

    /** Work that an interrupt ends. */
    private interface Interruptible {
        void run() throws InterruptedException;
    }
}
