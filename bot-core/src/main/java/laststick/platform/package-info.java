/**
 * The port between the core and a chat platform. An adapter hands {@link laststick.platform.Event}s to an
 * {@link laststick.platform.Inbox}, and shows {@link laststick.platform.Card}s as a {@link laststick.platform.Platform}.
 */
@NullMarked
package laststick.platform;

import org.jspecify.annotations.NullMarked;
