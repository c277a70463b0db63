/** Where a match's options come from, the wording and buttons for them, and the settings card. */
@NullMarked
package laststick.features.settings;

import org.jspecify.annotations.NullMarked;
