/** Looking back at finished matches: {@code /history}, Review and Retry. */
@NullMarked
package laststick.features.review;

import org.jspecify.annotations.NullMarked;
