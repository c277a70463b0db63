/** A strict simulation of the Telegram Bot API on loopback. Start at {@link laststick.testkit.telegram.FakeTelegram}. */
@NullMarked
package laststick.testkit.telegram;

import org.jspecify.annotations.NullMarked;
