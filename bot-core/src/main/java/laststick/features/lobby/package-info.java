/** The ways into a match: the set-up card against the bot, challenges and invitations. */
@NullMarked
package laststick.features.lobby;

import org.jspecify.annotations.NullMarked;
