package laststick.platform;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * One act of a person: who and where, and the way to answer it.
 *
 * <p>The core may first name it as the cause of posts and edits, and then ends it with exactly one of the four answers.
 * A post or edit that had to wait can still name it afterwards. No method blocks or throws.
 */
public interface Interaction {
    /** Unique on its platform, and the same when the platform delivers the event again. It holds no person's id. */
    String id();

    Person person();

    Place place();

    /** Whether the sender writes as the group or as a channel, so that {@link #person} is a stand-in. */
    default boolean anonymous() {
        return false;
    }

    /** The {@link Place#chat} that this group has where the bot is called as a guest, if it differs and is known. */
    default Optional<String> guestId() {
        return Optional.empty();
    }

    /** What this group calls itself, if the platform says. It is a person's text. */
    default Optional<String> groupTitle() {
        return Optional.empty();
    }

    /** Whether the chat forces every answer to be private, so that no rival could see a card. */
    default boolean privateOnly() {
        return false;
    }

    /** The platform's names for the permissions that the bot needs here and lacks. */
    default List<String> missingPermissions() {
        return List.of();
    }

    /** Asks afresh whether the person manages this group. The future fails if the platform does not say. */
    CompletableFuture<Boolean> isAdmin();

    /** Answers with nothing to say, unless a post or an edit has already served as the answer. */
    void acknowledge();

    /**
     * Answers in words that only this person sees, at most 200 characters. The core uses it for presses, and for other
     * acts only where there are {@link Abilities#privateReplies}.
     *
     * @param sticky whether the words should stay until they are dismissed
     */
    void notice(Text text, boolean sticky);

    /** Answers a press by taking the person to a {@link Platform#directLink}. */
    default void open(String link, Text text) {
        notice(text, false);
    }

    /** Answers an {@link Event.InlineQuery}. The suggestions are this person's own, and must not be cached. */
    default void suggest(List<Suggestion> suggestions) {
        acknowledge();
    }
}
