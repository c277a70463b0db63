package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The freshest token that reaches each message. Tokens are secrets, so they live in memory only. */
final class Tokens {
    private static final int MOST_MESSAGES = 20_000;
    private static final CompletableFuture<Optional<Reach>> NONE = completedFuture(Optional.empty());

    /** @param message what the token calls the message: its id, or {@link Token#ORIGINAL} */
    record Reach(Token token, String message) {}

    private final Ticker clock;
    private final Cache<String, CompletableFuture<Optional<Reach>>> byMessage;

    Tokens(Ticker clock) {
        this.clock = clock;
        this.byMessage = Caffeine.newBuilder()
                .maximumSize(MOST_MESSAGES)
                .expireAfterWrite(Token.LIFE)
                .ticker(clock)
                .executor(Runnable::run)
                .build();
    }

    Token issued(String application, String secret) {
        return new Token(application, secret, clock);
    }

    void remember(Address address, Reach reach) {
        byMessage.asMap().putIfAbsent(address.id(), completedFuture(Optional.of(reach)));
    }

    /** A press's token reaches its message once the callback has gone through. If that fails, the older one stays. */
    void expect(Address address, Token token, CompletableFuture<Answer> callback) {
        byMessage
                .asMap()
                .compute(
                        address.id(),
                        (id, before) -> callback.thenCompose(answer -> {
                            CompletableFuture<Optional<Reach>> fresh =
                                    completedFuture(Optional.of(new Reach(token, Token.ORIGINAL)));
                            if (answer.isOk() || before == null) {
                                return fresh;
                            }
                            return before.thenCompose(
                                    older -> older.filter(Tokens::isLive).isPresent() ? before : fresh);
                        }));
    }

    CompletableFuture<Optional<Reach>> reaching(Address address) {
        return byMessage.asMap().getOrDefault(address.id(), NONE).thenApply(reach -> reach.filter(Tokens::isLive));
    }

    private static boolean isLive(Reach reach) {
        return reach.token().isLive();
    }
}
