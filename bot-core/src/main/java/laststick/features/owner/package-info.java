/** What the bot's owner sees and does: {@code /owner}, the figures and the notice. */
@NullMarked
package laststick.features.owner;

import org.jspecify.annotations.NullMarked;
