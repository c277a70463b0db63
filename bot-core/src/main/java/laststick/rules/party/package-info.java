/** A party as an immutable value: three to six players, where whoever takes the last stick is out. */
@NullMarked
package laststick.rules.party;

import org.jspecify.annotations.NullMarked;
