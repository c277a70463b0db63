/** What the fake platforms have in common, so that one scenario can be played on either. */
@NullMarked
package laststick.testkit;

import org.jspecify.annotations.NullMarked;
