/** Runs parties: the sign-up, the card and its clock. */
@NullMarked
package laststick.features.party;

import org.jspecify.annotations.NullMarked;
