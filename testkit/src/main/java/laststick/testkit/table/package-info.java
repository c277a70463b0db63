/** A stand-in for the table's web page, which speaks its protocol over a real WebSocket. */
@NullMarked
package laststick.testkit.table;

import org.jspecify.annotations.NullMarked;
