/** A rush as an immutable value: winnable positions against the clock. */
@NullMarked
package laststick.rules.rush;

import org.jspecify.annotations.NullMarked;
