/** What the match, the party and the rush have in common: the {@link Game} that each implements, its buttons and its clock. */
@NullMarked
package laststick.features.game;

import org.jspecify.annotations.NullMarked;
