/** Serves the table's page, and carries its WebSocket's messages to and from the core. */
@NullMarked
package laststick.web;

import org.jspecify.annotations.NullMarked;
