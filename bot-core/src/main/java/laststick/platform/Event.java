package laststick.platform;

import org.jspecify.annotations.Nullable;

/** Something that happened on a platform. */
public sealed interface Event {
    /** Something that a person did, and expects an answer to. */
    sealed interface Act extends Event {
        Interaction interaction();

        /** Whether it is a press or a tap, which every platform can answer with a notice. */
        default boolean isTouch() {
            return this instanceof Press || this instanceof Tap;
        }
    }

    /**
     * A command addressed to this bot, known or not. Following a {@link Platform#directLink} is the command
     * {@code start} with the link's payload as its arguments.
     *
     * @param name in lower case, without the slash
     * @param arguments the rest as it was typed, less the mention of the friend; picked options as {@code key=value}
     */
    record Command(
            Interaction interaction,
            String name,
            String arguments,
            @Nullable Friend friend) implements Act {}

    /**
     * A press of a button.
     *
     * @param data the button's target, or anything else that a client cared to send
     * @param address of the pressed message, equal to the one that its {@link Outcome.Accepted} gave
     * @param ephemeral whether the message is a private one that only a press can redraw
     */
    record Press(Interaction interaction, String data, String address, boolean ephemeral) implements Act {}

    /** Something done at the table, and so in no chat. Its place is the person's direct message. */
    record Tap(Interaction interaction, PageRequest request) implements Act {}

    /**
     * Text in a direct message that is not a command.
     *
     * @param repliesTo the address of the message that it answers, if it is a reply
     * @param forwarded whether these are someone else's words, which are no orders even if they look like a command
     */
    record Typed(
            Interaction interaction, String text, @Nullable String repliesTo, boolean forwarded) implements Act {}

    /**
     * Someone calls on the bot in any chat, and waits for {@link Interaction#suggest}.
     *
     * @param sent whether they have sent a mention, so that the first suggestion is posted unseen. Otherwise they are still
     *     composing, and will pick one.
     */
    record InlineQuery(Interaction interaction, String query, boolean sent) implements Act {}

    /** Someone added the bot to a group. */
    record Added(Interaction interaction) implements Act {}

    /**
     * The bot was removed from a group, or blocked in a direct message.
     *
     * @param id as {@link Interaction#id}, if the platform may deliver the event again
     */
    record Removed(Place chat, @Nullable String id) implements Event {
        public Removed(Place chat) {
            this(chat, null);
        }
    }

    /**
     * A member has left a group, or was removed from it.
     *
     * @param id as {@link Interaction#id}
     */
    record Left(Place chat, PersonId person, String id) implements Event {}

    /**
     * The adapter has learnt which bot its token belongs to. Another bot's messages and event ids mean nothing to this
     * one, so the adapter waits for the commit before it is {@link Platform#ready} or hands in anything else.
     */
    record SignedIn(String platform, String botId) implements Event {}

    /** A group has a new id, under which its old messages cannot be edited. It may be reported more than once. */
    record Moved(Place from, Place to) implements Event {}
}
