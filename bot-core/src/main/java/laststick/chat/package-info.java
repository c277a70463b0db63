/**
 * The port between the core and a chat platform. An adapter hands {@link laststick.chat.Event}s to an
 * {@link laststick.chat.Inbox}, and shows {@link laststick.chat.Card}s as a {@link laststick.chat.Platform}.
 */
@NullMarked
package laststick.chat;

import org.jspecify.annotations.NullMarked;
