package laststick.runtime.store;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Changes the rows with given ids a batch at a time, with statements that nobody waits for. */
public final class IdBatch {
    public static final int SIZE = 100;

    /** Follows the name of the column that holds the ids. */
    public static final String IN = " IN (" + String.join(", ", Collections.nCopies(SIZE, "?")) + ")";

    private IdBatch() {}

    /** Writes a statement whose only values are those of {@link #IN}, as often as the ids need. */
    public static void write(Tx tx, String sql, List<String> ids) {
        for (int from = 0; from < ids.size(); from += SIZE) {
            // A short batch repeats an id, so that there is only one statement to prepare.
            Object[] batch = new Object[SIZE];
            int first = from;
            Arrays.setAll(batch, i -> ids.get(Math.min(first + i, ids.size() - 1)));
            tx.write(sql, batch);
        }
    }
}
