package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Ticker;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import laststick.chat.Abilities;
import laststick.chat.Adapter;
import laststick.chat.Card;
import laststick.chat.CommandSpec;
import laststick.chat.Inbox;
import laststick.chat.Interaction;
import laststick.chat.Outcome;
import laststick.chat.Place;
import laststick.http.Proxies;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bot on Discord, over the gateway and with no privileged intent. */
public final class DiscordAdapter implements Adapter {
    public static final URI DEFAULT_API_URL = URI.create("https://discord.com/api/v10");

    static final String NAME = "discord";

    private static final Logger LOG = LoggerFactory.getLogger(DiscordAdapter.class);
    // Broadcasts leave part of the global allowance to the calls that people are waiting for.
    private static final Abilities ABILITIES = new Abilities(
            true,
            false,
            List.of(),
            List.of(),
            35,
            Set.of(Abilities.Trait.COMMAND_FIELDS, Abilities.Trait.STILL_CLOCKS));

    private final String token;
    private final URI apiUrl;
    private final Proxies proxies;
    private final Ticker tokenClock;
    private final LongAdder rateLimited = new LongAdder();
    private final CompletableFuture<Connection> connection = new CompletableFuture<>();
    private volatile boolean receiving = true;

    /**
     * Does nothing until {@link #start}.
     *
     * @param apiUrl {@link #DEFAULT_API_URL} or a proxy of it, which is also asked for the gateway's address
     */
    public DiscordAdapter(String token, URI apiUrl) {
        this(token, apiUrl, Proxies.NONE);
    }

    /** The same, through the operator's proxy. */
    public DiscordAdapter(String token, URI apiUrl, Proxies proxies) {
        this(token, apiUrl, proxies, Ticker.systemTicker());
    }

    DiscordAdapter(String token, URI apiUrl, Proxies proxies, Ticker tokenClock) {
        // People paste the token together with the word that precedes it in a header.
        this.token = token.strip().replaceFirst("^Bot +", "");
        this.apiUrl = apiUrl;
        this.proxies = proxies;
        this.tokenClock = tokenClock;
    }

    @Override
    public void start(Inbox inbox, List<CommandSpec> commands, Listener listener) {
        Runnable connect = () -> {
            Threads threads = new Threads();
            Http http = new Http(token, apiUrl, proxies, rateLimited);
            Gateway gateway = new Gateway(token, http, new GatewayProxy(proxies), threads, listener);
            Rest rest = new Rest(gateway, threads);
            Tokens tokens = new Tokens(tokenClock);
            Channels channels = new Channels(gateway, rest);
            SlashCommands slashCommands = new SlashCommands(commands);
            Events events = new Events(inbox, () -> receiving, slashCommands, rest, tokens, channels, threads);
            Connection made = new Connection(gateway, rest, new Messages(rest, tokens, channels), http, threads);
            if (connection.complete(made)) {
                gateway.run(events, slashCommands);
            } else {
                made.close();
            }
        };
        // Loading JDA takes a good part of a second, which the caller can spend on its own start-up.
        Threads.named("discord-connect").newThread(connect).start();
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
        return current != null && current.gateway().isUp();
    }

    @Override
    public Optional<String> directLink(String payload) {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause) {
        return show(messages -> messages.post(place, card, privately, cause));
    }

    @Override
    public CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause) {
        return show(messages -> messages.edit(place, Address.parse(address), card, cause));
    }

    private CompletableFuture<Outcome> show(Function<Messages, CompletableFuture<Outcome>> call) {
        Connection current = current();
        if (current == null) {
            return completedFuture(new Outcome.Failed("not connected"));
        }
        try {
            return call.apply(current.messages()).exceptionally(DiscordAdapter::unsendable);
        } catch (RuntimeException e) {
            return completedFuture(unsendable(e));
        }
    }

    private static Outcome unsendable(Throwable bug) {
        LOG.error("A card could not be put into a call to Discord", bug);
        return new Outcome.Unreachable("the card cannot be sent");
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

    private record Connection(Gateway gateway, Rest rest, Messages messages, Http http, Threads threads) {
        void close() {
            rest.drain();
            gateway.close();
            rest.abandon();
            http.close();
            threads.close();
        }
    }
}
