package laststick.platform;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Something to be done in a group that is not a card. Each may be run again and does no more the second time, since an
 * answer can be lost.
 *
 * <p>An <i>honour</i> is a role where the platform has {@link Abilities.Trait#ROLES}, and a tag's text where it has
 * {@link Abilities.Trait#MEMBER_TAGS}. Events need {@link Abilities.Trait#SCHEDULED_EVENTS}.
 */
public sealed interface Errand {
    /**
     * Asks whether an honour may be handed out, and changes nothing. Its success is {@link Found}.
     *
     * @param honour as an admin typed it, or as it was found before
     * @param admin on whose authority a role is given. Without one it is refused.
     * @param wearer who would get it, if anyone yet
     */
    record Check(
            String honour,
            @Nullable PersonId admin,
            @Nullable PersonId wearer) implements Errand {}

    /** Gives an honour, if it still passes all that {@link Check} asks. */
    record Give(String honour, @Nullable PersonId admin, PersonId wearer) implements Errand {}

    /** Takes an honour off, if they are there and still wear it. */
    record Take(String honour, PersonId wearer) implements Errand {}

    /**
     * Lists an event that takes place in the room, unless one with this key is listed.
     *
     * @param title a person's text
     */
    record Announce(String key, String title, String description, Instant start, Instant end) implements Errand {}

    /** Removes the event with this key, if it is listed. */
    record Withdraw(String key) implements Errand {}

    /** How an errand went. A detail or a cause goes to the log, so it holds no token and no chat text. */
    sealed interface Result {}

    /** It is as was asked, perhaps because it already was. */
    record Done() implements Result {}

    /**
     * The honour is fit to be handed out.
     *
     * @param honour how later errands name it
     * @param name what people call it
     * @param worn whether the wearer has it already
     * @param obstacle what the bot itself still lacks in order to give it
     */
    record Found(
            String honour,
            String name,
            boolean worn,
            @Nullable Refused obstacle) implements Result {}

    /** Trying again cannot help until someone changes something. */
    record Refused(Reason reason, String detail) implements Result {
        public Refused(Reason reason) {
            this(reason, "");
        }
    }

    /** A later try may work, and this one may have worked all the same. */
    record Failed(String cause, Duration pause) implements Result {
        public Failed(String cause) {
            this(cause, Duration.ZERO);
        }
    }

    /** Why an errand is refused. */
    enum Reason {
        /** The detail is the platform's name for what the bot lacks. */
        PERMISSION,
        /** No role has that name, or several have. */
        UNKNOWN_ROLE,
        /** It is everyone's role, or one that an app or the platform manages. */
        RESERVED_ROLE,
        /** The role grants a permission, in the whole group or in one room. */
        POWERFUL_ROLE,
        /** The bot cannot see what the role grants in some room. */
        HIDDEN_ROOMS,
        ABOVE_ADMIN,
        ABOVE_BOT,
        BAD_TAG,
        /** The wearer is an admin, who cannot be tagged. */
        IS_ADMIN,
        /** The wearer has a tag from someone else. */
        HAS_TAG,
        /** The wearer has left the group. */
        ABSENT,
        TOO_MANY_EVENTS,
        OTHER
    }
}
