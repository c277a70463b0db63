/** Pairs strangers for a duel, with {@code /find}. */
@NullMarked
package laststick.features.matchmaking;

import org.jspecify.annotations.NullMarked;
