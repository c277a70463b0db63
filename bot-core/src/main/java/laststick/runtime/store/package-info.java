/** Connections, transactions and migrations. Each feature keeps its own SQL. */
@NullMarked
package laststick.runtime.store;

import org.jspecify.annotations.NullMarked;
