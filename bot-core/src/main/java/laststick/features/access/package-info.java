/** Who may use the bot: an owner's blocks, and the groups that they have approved. */
@NullMarked
package laststick.features.access;

import org.jspecify.annotations.NullMarked;
