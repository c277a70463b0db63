package laststick.testkit;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A chat platform on loopback, with people to act on it. It rejects what the real one is documented to reject, and
 * remembers having done so. All of it is safe to use from any thread.
 */
public interface FakePlatform extends AutoCloseable {
    /** The token and the base URL, under the names that the bot reads them by. */
    Map<String, String> environment();

    /** Whether a bot is listening and has registered its commands. */
    boolean connected();

    /** The names of the registered commands. */
    Set<String> commands();

    FakeUser user(String name);

    /** A new group that the bot is a member of. */
    FakeChat group(FakeUser admin);

    FakeChat directWith(FakeUser user);

    /**
     * Sends a command without waiting for its answer.
     *
     * @param options {@code key=value} words, typed or picked as the platform has it; a word without a key is free text
     */
    void command(FakeUser user, FakeChat chat, String name, @Nullable FakeUser friend, String... options);

    /** Presses a button, which may be from an earlier state of the message. Completes when the bot has answered. */
    CompletableFuture<Void> press(FakeUser user, FakeMessage message, FakeButton button);

    /** From now on, holds back the answer to every HTTP call for this long, as the way to a distant platform would. */
    void delayAnswers(Duration delay);

    /** Everything that the real platform would have refused through the bot's own fault. */
    List<String> violations();

    /** How many posts, edits and answers the bot has sent. */
    long calls();

    /** Calls the listener with each message that is posted or edited. It must not block. */
    void onChange(Consumer<FakeMessage> listener);

    @Override
    void close();
}
