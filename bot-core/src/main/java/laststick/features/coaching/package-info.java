/** Judges moves and explains them in words, for Review, the lessons and the rush. */
@NullMarked
package laststick.features.coaching;

import org.jspecify.annotations.NullMarked;
