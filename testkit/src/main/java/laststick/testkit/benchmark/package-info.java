/**
 * Measures the built jar from outside, through the fake platforms. Run it with {@code testkit/benchmark}.
 * It reads {@code /proc}, so it needs Linux.
 */
@NullMarked
package laststick.testkit.benchmark;

import org.jspecify.annotations.NullMarked;
