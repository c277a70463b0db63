/** Players at the table: a real browser, and a stand-in for the page that speaks its protocol. */
@NullMarked
package laststick.testkit.table;

import org.jspecify.annotations.NullMarked;
