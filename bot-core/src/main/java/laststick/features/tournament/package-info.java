/**
 * Knockout tournaments, from sign-up to champion. Their matches are ordinary ones with time limits, so each ends by itself,
 * and every end moves the bracket on in the same transaction.
 */
@NullMarked
package laststick.features.tournament;

import org.jspecify.annotations.NullMarked;
