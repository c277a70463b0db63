package laststick.runtime.store;

import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.CompletionException;

/** Work could not be stored. {@link #kindOf} says why, and whether anything may have changed. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    static final String CHANGED_BY_ANOTHER = "a row was changed by someone else";

    /** How {@link PreparedConnection#queueUpdateOfOne} fails on PostgreSQL. */
    private static final String DIVISION_BY_ZERO = "22012";

    /** PostgreSQL's SQLSTATEs for a server that is away, read-only, short of something, or no longer lets us in. */
    private static final String OUTAGE_STATES = "(08|28|3D|40|5[3578]|XX)...|25006|42501";

    /** SQLite's result codes for a file that is locked, read-only, full, damaged or out of reach. */
    private static final Set<Integer> OUTAGE_CODES = Set.of(3, 5, 6, 7, 8, 10, 11, 13, 14, 15, 26);

    /** What went wrong. Only after {@link #UNCONFIRMED} may anything have changed. */
    public enum Kind {
        /** The database is away, or takes no writes. */
        OUTAGE,
        /** The commit's answer was lost, or this process has lost its lock and another may be given the same work. */
        UNCONFIRMED,
        /** Too much work is waiting already. */
        OVERLOAD,
        /** The database is well, and refused a statement of ours. Trying again cannot help. */
        BUG
    }

    private final Kind kind;

    public StoreException(String message) {
        this(Kind.OUTAGE, message);
    }

    StoreException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** For a statement that failed. */
    StoreException(SQLException cause) {
        this(isOutage(cause) ? Kind.OUTAGE : Kind.BUG, withoutValue(cause));
    }

    /** PostgreSQL's "data exceptions" (class 22) quote the value. */
    private static SQLException withoutValue(SQLException failure) {
        String state = String.valueOf(failure.getSQLState());
        String reason = state.equals(DIVISION_BY_ZERO) ? CHANGED_BY_ANOTHER : "a value does not fit its type";
        return state.startsWith("22") ? new SQLException(reason + " (" + state + ")", state) : failure;
    }

    StoreException(Kind kind, Exception cause) {
        super(firstLine(cause), cause);
        this.kind = kind;
    }

    /** The kind of whatever a piece of work failed with. Anything but the store's own exception is a bug. */
    public static Kind kindOf(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof StoreException stored ? stored.kind : Kind.BUG;
    }

    static String firstLine(Exception failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }

    private static boolean isOutage(SQLException failure) {
        return String.valueOf(failure.getSQLState()).matches(OUTAGE_STATES)
                || OUTAGE_CODES.contains(failure.getErrorCode() & 0xff);
    }
}
