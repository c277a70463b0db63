/** A terminal as one more chat platform: cards are drawn on it, and keys or piped labels press their buttons. */
@NullMarked
package laststick.terminal;

import org.jspecify.annotations.NullMarked;
