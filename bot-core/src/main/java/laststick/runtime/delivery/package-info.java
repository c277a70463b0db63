/**
 * Gets cards onto platforms within their limits.
 *
 * <p>On the store's thread, {@link laststick.runtime.delivery.ViewService} and {@link laststick.runtime.delivery.Reply} collect a transaction's
 * cards in a {@code CardBatch}. After the commit the {@code Outbox} carries it to the delivery thread, where each card
 * becomes a {@code PendingMessage} in its {@code ChatQueue}. The {@code PlatformSender} makes the call that the
 * {@code SendPolicy} chooses, and the {@code OutcomeHandler} reports how it went as a
 * {@link laststick.runtime.delivery.DeliveryEvent}.
 */
@NullMarked
package laststick.runtime.delivery;

import org.jspecify.annotations.NullMarked;
