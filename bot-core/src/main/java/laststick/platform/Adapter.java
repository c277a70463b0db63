package laststick.platform;

import java.util.List;

/** A platform that is reached over the network, with the life cycle of its connection. */
public interface Adapter extends Platform, AutoCloseable {
    /** Connects in the background, registers the commands and feeds the inbox. It retries through any outage. */
    void start(Inbox inbox, List<CommandSpec> commands, Listener listener);

    /** How often the platform has answered 429. */
    long timesRateLimited();

    /** Takes no more events. Posts, edits and answers still work, so that the core can drain. */
    void stopReceiving();

    /** Gives the last answers a second or two to leave, and disconnects. */
    @Override
    void close();

    /** Hears what the operator should be told. */
    interface Listener {
        /** Called once, when the platform has accepted the token and events are flowing. */
        void connected(String botName, String addToGroupLink);

        /** The platform refused the token, at the start or later. The adapter has stopped trying. */
        void tokenRejected();
    }
}
