package laststick.table;

import java.util.Locale;

/** One open web page, as an adapter lets the core reach it. Any thread may call it, and no call blocks or throws. */
public interface Page {
    /** Sends the message after all earlier ones. */
    void send(Message message);

    /** Hears that the page has been given one of the table's places, so that its connection is worth keeping. */
    default void admitted() {}

    /** Ends the connection once the earlier messages have left. */
    void close();

    /** A record whose components are the fields that the page's {@code protocol.js} gives for its type. */
    interface Message {
        default String type() {
            return getClass().getSimpleName().toLowerCase(Locale.ROOT);
        }
    }
}
