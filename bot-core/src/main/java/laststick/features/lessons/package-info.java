/** The lessons, as a card and as a page. The ladder puts them in order. */
@NullMarked
package laststick.features.lessons;

import org.jspecify.annotations.NullMarked;
