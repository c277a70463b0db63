/** Runs the rush: its card, clock and best scores. */
@NullMarked
package laststick.features.rush;

import org.jspecify.annotations.NullMarked;
