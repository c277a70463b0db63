/**
 * Gets cards onto platforms within their limits.
 *
 * <p>It has two halves. {@link laststick.delivery.Views} and {@link laststick.delivery.Reply} work inside transactions and
 * note what should be shown. After the commit the outbox, on a loop of its own, makes the calls: for each message only
 * the latest wanted card, and one call at a time.
 */
@NullMarked
package laststick.delivery;

import org.jspecify.annotations.NullMarked;
