/** What every layer may use: time and threads that a test can own, and fixed codes for stored constants. */
@NullMarked
package laststick.base;

import org.jspecify.annotations.NullMarked;
