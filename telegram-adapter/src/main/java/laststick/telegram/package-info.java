/** Telegram behind the chat port: updates become events, and cards become messages. */
@NullMarked
package laststick.telegram;

import org.jspecify.annotations.NullMarked;
