/** The web table: shows matches to open web pages, takes their actions, and hands out the ways in. */
@NullMarked
package laststick.table;

import org.jspecify.annotations.NullMarked;
