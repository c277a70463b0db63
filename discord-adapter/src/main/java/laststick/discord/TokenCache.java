package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The freshest token that reaches each message. Tokens are secrets, so they live in memory only. */
final class TokenCache {
    private static final int MOST_MESSAGES = 20_000;
    private static final CompletableFuture<Optional<Entry>> NONE = completedFuture(Optional.empty());

    /** @param message what the token calls the message: its id, or {@link InteractionToken#ORIGINAL} */
    record Entry(InteractionToken token, String message) {}

    private final Ticker clock;
    private final Cache<String, CompletableFuture<Optional<Entry>>> byMessage;

    TokenCache(Ticker clock) {
        this.clock = clock;
        this.byMessage = Caffeine.newBuilder()
                .maximumSize(MOST_MESSAGES)
                .expireAfterWrite(InteractionToken.LIFE)
                .ticker(clock)
                .executor(Runnable::run)
                .build();
    }

    InteractionToken issued(String application, String secret) {
        return new InteractionToken(application, secret, clock);
    }

    void remember(MessageAddress address, Entry entry) {
        byMessage.asMap().putIfAbsent(address.id(), completedFuture(Optional.of(entry)));
    }

    /** A press's token reaches its message once the callback has gone through. If that fails, the older one stays. */
    void expect(MessageAddress address, InteractionToken token, CompletableFuture<ApiResult> callback) {
        byMessage
                .asMap()
                .compute(
                        address.id(),
                        (id, before) -> callback.thenCompose(result -> {
                            CompletableFuture<Optional<Entry>> fresh =
                                    completedFuture(Optional.of(new Entry(token, InteractionToken.ORIGINAL)));
                            if (result.isOk() || before == null) {
                                return fresh;
                            }
                            return before.thenCompose(
                                    older -> older.filter(TokenCache::isLive).isPresent() ? before : fresh);
                        }));
    }

    CompletableFuture<Optional<Entry>> reaching(MessageAddress address) {
        return byMessage.asMap().getOrDefault(address.id(), NONE).thenApply(entry -> entry.filter(TokenCache::isLive));
    }

    private static boolean isLive(Entry entry) {
        return entry.token().isLive();
    }
}
