/** Reads options as people type them, in any language. */
@NullMarked
package laststick.runtime.parsing;

import org.jspecify.annotations.NullMarked;
