/** What a feature is given and what it registers: its commands, its buttons, its links and its hooks. */
@NullMarked
package laststick.runtime.routing;

import org.jspecify.annotations.NullMarked;
