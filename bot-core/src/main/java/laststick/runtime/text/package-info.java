/**
 * Everything the bot says, in each language. A language is one file in the resources' {@code laststick/text}, named by its
 * two-letter code; the head of {@code en.properties} explains the format.
 */
@NullMarked
package laststick.runtime.text;

import org.jspecify.annotations.NullMarked;
