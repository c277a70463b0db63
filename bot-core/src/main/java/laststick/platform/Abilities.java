package laststick.platform;

import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * What a platform can do, and how fast. The core asks this, and never which platform it is.
 *
 * @param privateReplies whether a card in a group can be shown to one person alone
 * @param toasts whether a notice is a passing pop-up that can accompany any press, rather than a message
 * @param directLimits what posts and edits in one direct message must stay within
 * @param groupLimits the same for any other chat, all its rooms together
 * @param broadcastsPerSecond the pace, over all chats, for calls in chats where nobody has just acted; 0 for any
 * @param traits what else sets it apart. The core uses a kind of button only where its trait is given.
 */
public record Abilities(
        boolean privateReplies,
        boolean toasts,
        List<Limit> directLimits,
        List<Limit> groupLimits,
        int broadcastsPerSecond,
        Set<Trait> traits) {

    public Abilities(
            boolean privateReplies,
            boolean toasts,
            List<Limit> directLimits,
            List<Limit> groupLimits,
            int broadcastsPerSecond) {
        this(privateReplies, toasts, directLimits, groupLimits, broadcastsPerSecond, Set.of());
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Something that only some platforms do. */
    public enum Trait {
        /** It shows {@link Button.Style#COPY}. */
        COPY_BUTTONS,
        /** It shows {@link Button.Style#SHARE}. */
        SHARE_BUTTONS,
        /** It shows {@link Button.Style#PICK_PERSON} and {@link Button.Style#FORM}. */
        INPUT_BUTTONS,
        /** A command's options are fields to pick, and cannot be typed after it. */
        COMMAND_FIELDS,
        /** Its apps may show a {@link Span.Moment} without counting it down. */
        STILL_CLOCKS,
        /** It shows {@link Button.Style#MINI_APP}, and tells the page who has opened it. */
        MINI_APPS,
        /** A member can be given a role by an {@link Errand}, and it shows {@link Button.Style#PICK_ROLE}. */
        ROLES,
        /** A member can be given a tag by an {@link Errand}. */
        MEMBER_TAGS,
        /** A group has a list of coming events, which an {@link Errand} can add to. */
        SCHEDULED_EVENTS,
        /** A group's id starts with a minus, and a person's does not. */
        NEGATIVE_GROUP_IDS,
        /** It has no chats, so no message reaches someone who has left. */
        NO_CHATS
    }

    /**
     * A token bucket.
     *
     * @param burst how many calls may go at once
     * @param every how often one more is allowed
     * @param reserve how many calls flourishes and reminders must leave for real moves
     */
    public record Limit(int burst, Duration every, int reserve) {}
}
