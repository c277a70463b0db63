package laststick;

import laststick.features.settings.ChatRepository;
import laststick.platform.Event;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Handles the events that are nobody's act: what has happened to a chat, to a member, or to the bot's own account. */
record ChatEvents(Services services, ChatRepository chats) {
    private static final Logger log = LoggerFactory.getLogger(ChatEvents.class);

    void handle(Tx tx, Event event) {
        if (event instanceof Event.Removed removed) {
            String id = removed.id();
            if (id == null
                    || SeenEvents.isNew(tx, removed.chat().platform(), id).get()) {
                services.hooks().gate().chatLost(tx, removed.chat());
                services.views().chatLost(tx, removed.chat());
            }
        } else if (event instanceof Event.Left left) {
            if (SeenEvents.isNew(tx, left.chat().platform(), left.id()).get()) {
                services.hooks().left(tx, left);
            }
        } else if (event instanceof Event.Moved moved) {
            chats.moved(tx, moved.from(), moved.to());
            services.hooks().gate().chatMoved(tx, moved.from(), moved.to());
            services.views().chatMoved(tx, moved.from(), moved.to());
        } else if (event instanceof Event.SignedIn bot && KnownBots.replace(tx, bot)) {
            // The new bot's ids for messages and events start again, and would be taken for the old one's.
            SeenEvents.forget(tx, bot.platform());
            services.delivery().forgetMessages(tx, bot.platform());
            tx.afterCommit(() -> log.warn(
                    "The token for {} is another bot's. Its old cards are given up, and /board posts a match again",
                    bot.platform()));
        }
    }
}
