/**
 * A match as an immutable value, and the steps that lead from one to the next. Nothing here reads a clock, does I/O or has
 * wording: time and chance are passed in, and a refusal is an ordinary result.
 */
@NullMarked
package laststick.rules.match;

import org.jspecify.annotations.NullMarked;
