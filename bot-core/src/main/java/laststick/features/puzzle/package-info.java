/** The daily puzzle, with its streaks, sharing and daily post. */
@NullMarked
package laststick.features.puzzle;

import org.jspecify.annotations.NullMarked;
