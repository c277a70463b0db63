package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A command or a press, from its dispatch until its token runs out. */
final class Interaction {
    static final int SUBMISSION = 5;

    record Choice(String menu, JsonNode values) {}

    final String id;
    final String token;
    final String what;
    final Account user;
    final Channel channel;
    final @Nullable Message pressed;
    final long sentAt = System.nanoTime();
    final CompletableFuture<Void> answered = new CompletableFuture<>();

    /** What the token calls {@code @original}. */
    @Nullable
    Message original;

    int type;
    /** What was chosen, if it came from a menu. */
    @Nullable
    Choice choice;
    /** The form that answered it. */
    @Nullable
    JsonNode form;

    boolean acknowledged;
    boolean lapsed;
    boolean expired;
    /** Whether a fault got in the bot's way, so that a missing or repeated answer is not its own. */
    boolean excused;
    /** Whether the bot has been told that the token is dead. */
    boolean mourned;

    int followUps;

    Interaction(String id, String what, Account user, Channel channel, @Nullable Message pressed) {
        this.id = id;
        this.token = "interaction-token-" + id;
        this.what = what;
        this.user = user;
        this.channel = channel;
        this.pressed = pressed;
        this.type = pressed == null ? 2 : 3;
    }

    boolean isOlderThan(Duration age) {
        return System.nanoTime() - sentAt > age.toNanos();
    }
}
