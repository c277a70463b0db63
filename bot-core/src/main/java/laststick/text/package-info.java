/**
 * Everything the bot says, in each language. A language is one file beside this package's classes, named by its
 * two-letter code; the head of {@code en.properties} explains the format.
 */
@NullMarked
package laststick.text;

import org.jspecify.annotations.NullMarked;
