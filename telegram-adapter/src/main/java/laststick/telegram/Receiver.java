package laststick.telegram;

/** One of the two ways in which updates arrive. */
interface Receiver extends AutoCloseable {
    /** One try at telling Telegram to deliver this way. */
    Reply subscribe() throws InterruptedException;

    /** Keeps updates coming, through any outage, until the thread is interrupted. */
    void receive() throws InterruptedException;

    @Override
    default void close() {}
}
