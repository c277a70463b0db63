package laststick.platform;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Shows cards. Calls return at once, and their futures always complete normally and within about half a minute. The core
 * paces calls, retries them, and keeps at most one in flight for a message. No method has a default, so that a wrapper
 * cannot leave one out.
 */
public interface Platform {
    /** The name stored with this platform's people and places. It never changes. */
    String name();

    Abilities abilities();

    /** Whether presses are getting through. While they are not, cards wait and no fuse burns out. */
    boolean ready();

    /**
     * Asks the platform for a sign of life, since a connection can die in silence. The core waits for one before a
     * deadline acts, and has at most one probe under way.
     *
     * @return true once the platform has been heard from, after this call and on the path that presses take, and the
     *     presses that it held have been handed to the {@link Inbox}; false if that has not happened within 10 seconds
     */
    CompletableFuture<Boolean> probe();

    /**
     * A link that opens the direct message with the bot, if the platform has such links.
     *
     * @param payload up to 64 of {@code A-Za-z0-9_-}
     */
    Optional<String> directLink(String payload);

    /**
     * A link that opens the table as a Mini App from any chat, if the operator has registered it with the platform.
     *
     * @param payload as for {@link #directLink}, or empty
     */
    Optional<String> miniAppLink(String payload);

    /** A link that adds the bot to a group or server of the person's choice, if it can be added to one. */
    Optional<String> addToGroupLink();

    /**
     * Posts a new message, which notifies those whom the card mentions and nobody else.
     *
     * @param privately whether only the person behind {@code cause} should see it; needs {@link Abilities#privateReplies}
     * @param cause the act in this place that the card answers, if any
     */
    CompletableFuture<Outcome> post(Place place, Card card, boolean privately, @Nullable Interaction cause);

    /**
     * Replaces a message's text and buttons, notifying nobody.
     *
     * @param cause the latest press on this very message, if the card answers one
     */
    CompletableFuture<Outcome> edit(Place place, String address, Card card, @Nullable Interaction cause);

    /**
     * Deletes one of the bot's messages. One that is gone already counts as {@link Outcome.Accepted}.
     *
     * @param instead what it is edited to where it cannot be deleted
     */
    CompletableFuture<Outcome> delete(Place place, String address, Card instead);

    /** Does something in a group that is not a card. The core asks only for what the {@link #abilities} offer. */
    CompletableFuture<Errand.Result> run(Place group, Errand errand);
}
