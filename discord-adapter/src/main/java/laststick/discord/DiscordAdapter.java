package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Ticker;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import laststick.base.Threads;
import laststick.http.Proxies;
import laststick.platform.Abilities;
import laststick.platform.Adapter;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.Errand;
import laststick.platform.Inbox;
import laststick.platform.Interaction;
import laststick.platform.Outcome;
import laststick.platform.Place;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** The bot on Discord, over the gateway and with no privileged intent. */
public final class DiscordAdapter implements Adapter {
    public static final URI DEFAULT_API_URL = URI.create("https://discord.com/api/v10");

    static final String NAME = "discord";

    // Broadcasts leave part of the global allowance to the calls that people are waiting for.
    private static final Abilities ABILITIES = new Abilities(
            true,
            false,
            List.of(),
            List.of(),
            35,
            Set.of(
                    Abilities.Trait.INPUT_BUTTONS,
                    Abilities.Trait.COMMAND_FIELDS,
                    Abilities.Trait.STILL_CLOCKS,
                    Abilities.Trait.ROLES,
                    Abilities.Trait.SCHEDULED_EVENTS));

    private final String token;
    private final URI apiUrl;
    private final Proxies proxies;
    private final Supplier<OkHttpClient.Builder> client;
    private final Ticker clock;
    private final LongAdder rateLimited = new LongAdder();
    private final CompletableFuture<Connection> connection = new CompletableFuture<>();
    private volatile boolean receiving = true;

    /**
     * Does nothing until {@link #start}.
     *
     * @param apiUrl {@link #DEFAULT_API_URL} or a proxy of it, which is also asked for the gateway's address
     */
    public DiscordAdapter(String token, URI apiUrl, Proxies proxies) {
        this(token, apiUrl, proxies, () -> proxies.clientFor(apiUrl.toString()), Ticker.systemTicker());
    }

    DiscordAdapter(String token, URI apiUrl, Proxies proxies, Supplier<OkHttpClient.Builder> client, Ticker clock) {
        this.token = token;
        this.apiUrl = apiUrl;
        this.proxies = proxies;
        this.client = client;
        this.clock = clock;
    }

    @Override
    public void start(Inbox inbox, List<CommandSpec> specs, Listener listener) {
        Runnable connect = () -> {
            CallPools pools = new CallPools();
            HttpTransport http = new HttpTransport(token, apiUrl, client.get(), rateLimited);
            Gateway gateway = new Gateway(token, http, new GatewayProxy(proxies), pools, clock, inbox, listener);
            ApiClient api = new ApiClient(gateway, http, pools);
            SlashCommands commands = new SlashCommands(specs);
            MatchstickEmoji emoji = new MatchstickEmoji();
            CardSender sender = new CardSender(
                    api, new TokenCache(clock), new ChannelSender(gateway, api), new CardRenderer(emoji, commands));
            Connection made = new Connection(gateway, sender, http, pools);
            if (!connection.complete(made)) {
                made.close();
                return;
            }
            gateway.run(new EventTranslator(inbox, () -> receiving, commands, sender, pools), jda -> {
                // In this order, so that the first board of all has its pictures.
                emoji.upload(jda);
                commands.register(gateway);
            });
        };
        // Loading JDA takes a good part of a second, which the caller can spend on its own start-up.
        Threads.fresh("discord-connect").execute(connect);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Abilities abilities() {
        return ABILITIES;
    }

    @Override
    public boolean ready() {
        Connection current = current();
        return current != null
                && current.gateway().isUp()
                && current.sender().api().isAnswered();
    }

    @Override
    public CompletableFuture<Boolean> probe() {
        Connection current = current();
        return current != null && ready()
                ? current.gateway().heartbeats.probe().thenApply(heard -> heard && ready())
                : completedFuture(false);
    }

    @Override
    public Optional<String> directLink(String payload) {
        return Optional.empty();
    }

    @Override
    public Optional<String> miniAppLink(String payload) {
        return Optional.empty();
    }

    @Override
    public Optional<String> addToGroupLink() {
        return Optional.ofNullable(current())
                .map(open -> open.gateway().shard(0))
                .filter(Gateway::isReceiving)
                .map(Gateway::addToServerLink);
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        return show(sender -> sender.post(place, card, privately, cause));
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause) {
        return show(sender -> sender.edit(place, MessageAddress.parse(address), card, cause));
    }

    @Override
    public CompletableFuture<Outcome> delete(Place place, String address, Card instead) {
        return show(sender -> sender.delete(place, MessageAddress.parse(address), instead));
    }

    @Override
    public CompletableFuture<Errand.Result> run(Place group, Errand errand) {
        Connection current = current();
        return current == null
                ? completedFuture(new Errand.Failed("not connected"))
                : new ErrandRunner(current.gateway(), current.sender().api()).run(group, errand);
    }

    private CompletableFuture<Outcome> show(Function<CardSender, CompletableFuture<Outcome>> call) {
        Connection current = current();
        if (current == null) {
            return completedFuture(new Outcome.Failed("not connected"));
        }
        return completedFuture(current.sender()).thenCompose(call).exceptionally(failure -> {
            // JDA throws for a card that breaks a limit, in words that may quote it.
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            return new Outcome.Refused("not sent: " + cause.getClass().getSimpleName() + " at "
                    + Stream.of(cause.getStackTrace()).limit(3).toList());
        });
    }

    @Override
    public long timesRateLimited() {
        return rateLimited.sum();
    }

    @Override
    public void stopReceiving() {
        receiving = false;
    }

    @Override
    public void close() {
        stopReceiving();
        connection.cancel(false);
        Connection current = current();
        if (current != null) {
            current.close();
        }
    }

    private @Nullable Connection current() {
        return connection.isDone() && !connection.isCancelled() ? connection.join() : null;
    }

    private record Connection(Gateway gateway, CardSender sender, HttpTransport http, CallPools pools) {
        void close() {
            sender.api().drain();
            gateway.close();
            sender.api().abandon();
            http.close();
            pools.close();
        }
    }
}
