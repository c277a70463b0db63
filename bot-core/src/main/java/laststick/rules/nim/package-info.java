/** The game itself: rules, positions, the exact solver and the bot's levels. Nothing here knows of people or time. */
@NullMarked
package laststick.rules.nim;

import org.jspecify.annotations.NullMarked;
