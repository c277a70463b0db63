/** Time and threads as things that are passed in, so that a test can own both. */
@NullMarked
package laststick.time;

import org.jspecify.annotations.NullMarked;
