package laststick.platform;

import java.time.Duration;

/** How a post or an edit went. A reason goes to the log, so it holds no token and no chat text. */
public sealed interface Outcome {
    /**
     * The message shows the card, perhaps because it already did.
     *
     * @param address how to find the message again, also after a restart; only its adapter reads it
     * @param forcedPrivate whether a post for the whole chat was shown only to the person who asked
     */
    record Accepted(String address, boolean forcedPrivate) implements Outcome {
        public Accepted(String address) {
            this(address, false);
        }
    }

    /** The platform wants no call in this chat for a while. */
    record Wait(Duration duration) implements Outcome {}

    /** The network or the platform failed, and a later try may work. */
    record Failed(String reason) implements Outcome {}

    /** Trying again cannot help: the message is deleted, the bot is blocked, or there is no way into the chat. */
    record Unreachable(String reason) implements Outcome {}

    /**
     * The chat and the message are there, but the platform will not take this card. A plainer one may pass.
     *
     * @param reason the status, and the platform's own words for it
     */
    record Refused(String reason) implements Outcome {}

    /** Nothing was shown, because the group has a new id. It may be all that is heard of an {@link Event.Moved}. */
    record Moved(Place to) implements Outcome {}

    /** The bot lacks a permission, given by the platform's name for it. */
    record Forbidden(String permission) implements Outcome {}
}
