/** Connections, transactions and migrations. Each feature keeps its own SQL. */
@NullMarked
package laststick.store;

import org.jspecify.annotations.NullMarked;
