/** What the private ways to get better share: uncounted matches, and answers that only the asker sees. */
@NullMarked
package laststick.features.practice;

import org.jspecify.annotations.NullMarked;
