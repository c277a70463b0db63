/** What people keep between matches: coins, records, streaks and ratings, and the way to erase it all. */
@NullMarked
package laststick.features.players;

import org.jspecify.annotations.NullMarked;
