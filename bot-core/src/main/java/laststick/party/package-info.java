/** The party: three to six players on one card, where whoever takes the last stick is out. */
@NullMarked
package laststick.party;

import org.jspecify.annotations.NullMarked;
