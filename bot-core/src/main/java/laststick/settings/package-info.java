/** Where a match's options come from, the wording and buttons for them, and the settings card. */
@NullMarked
package laststick.settings;

import org.jspecify.annotations.NullMarked;
