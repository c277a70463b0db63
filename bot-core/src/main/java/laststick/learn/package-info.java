/** Ways to get better, all private: Review with Retry, the lessons, and the daily puzzle, the rush. */
@NullMarked
package laststick.learn;

import org.jspecify.annotations.NullMarked;
