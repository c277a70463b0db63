/** The ladder of {@code /learn}: its rungs, and the stars that each person has earned on them. */
@NullMarked
package laststick.features.ladder;

import org.jspecify.annotations.NullMarked;
