package laststick.table;

import java.time.Instant;
import laststick.chat.Person;

/**
 * Who a page's person is, and until when that is known.
 *
 * @param match the one that their launch data or link names, or empty
 * @param watchesOnlyThat whether they may look on at that match and its rematches alone
 */
record Pass(Person person, Instant until, String match, boolean watchesOnlyThat) {}
