package laststick.telegram;

import org.telegram.telegrambots.meta.api.objects.WebhookInfo;

/** One of the two ways in which updates arrive. */
interface UpdateSource extends AutoCloseable {
    /** One try at telling Telegram to deliver this way. */
    ApiResult<?> subscribe() throws InterruptedException;

    /** Receives for some seconds, or returns at once with what is wrong. */
    ApiResult<?> receive() throws InterruptedException;

    /** Whether Telegram delivers this way, by its own account. */
    boolean isSubscribed(WebhookInfo info);

    @Override
    default void close() {}
}
