/** The welcome, the main menu, {@code /help} and {@code /rules}. */
@NullMarked
package laststick.help;

import org.jspecify.annotations.NullMarked;
