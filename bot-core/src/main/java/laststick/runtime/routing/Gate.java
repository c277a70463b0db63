package laststick.runtime.routing;

import java.util.Optional;
import java.util.function.Consumer;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.runtime.store.Tx;

/** Decides who may use the bot at all, and where. Every act passes it before any feature hears of it. */
public interface Gate {
    /** Why a person may not play. */
    enum Refusal {
        BLOCKED,
        /** The bot is private, and they have not been seen in a group that may use it. */
        OUTSIDER
    }

    /** Asks for what {@link #pass} will read, without waiting. */
    void load(Tx tx, PersonId person);

    /**
     * Answers the act itself, or hands it to one of the two.
     *
     * @param admitted takes an act that may go on
     * @param tolerated takes one of the few that are left to those who are refused. It must store nothing about them.
     */
    void pass(Request request, Consumer<Request> admitted, Consumer<Request> tolerated);

    /** For what is no act: a page that only reads, or a timer. */
    Optional<Refusal> refusal(Tx tx, PersonId person);

    /** Whether nothing may be played in the chat, so that a timer must start nothing there. */
    boolean isClosed(Tx tx, Place chat);

    /** Follows a group to its new id. */
    void chatMoved(Tx tx, Place from, Place to);

    /** Hears that the bot was removed from a chat. */
    void chatLost(Tx tx, Place chat);
}
