/** The ways into a match: the set-up card against the bot, challenges and invitations. */
@NullMarked
package laststick.lobby;

import org.jspecify.annotations.NullMarked;
