/** Share: what a person has achieved, posted for a group or worded to pass on. */
@NullMarked
package laststick.features.sharing;

import org.jspecify.annotations.NullMarked;
