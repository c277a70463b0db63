/** The lessons of {@code /learn}. */
@NullMarked
package laststick.features.lessons;

import org.jspecify.annotations.NullMarked;
