/** Deadlines as rows, so that a restart loses none and a hundred thousand of them cost no memory. */
@NullMarked
package laststick.runtime.timers;

import org.jspecify.annotations.NullMarked;
