/** The welcome, the main menu, {@code /help} and {@code /rules}. */
@NullMarked
package laststick.features.help;

import org.jspecify.annotations.NullMarked;
