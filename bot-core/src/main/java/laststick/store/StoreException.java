package laststick.store;

import java.sql.SQLException;
import java.util.concurrent.CompletionException;

/** Work could not be stored. {@link #kindOf} says why, and whether anything may have changed. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong. Only after {@link #UNCONFIRMED} may anything have changed. */
    public enum Kind {
        /** The database is away, or takes no writes. */
        OUTAGE,
        /** The commit was sent and its answer was lost. */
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

    StoreException(SQLException cause) {
        super(cause.getMessage(), cause);
        this.kind = Kind.OUTAGE;
    }

    /** The kind of whatever a piece of work failed with. Anything but the store's own exception is a bug. */
    public static Kind kindOf(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof StoreException stored ? stored.kind : Kind.BUG;
    }

    boolean isLostConnection() {
        return getCause() instanceof SQLException cause && isLostConnection(cause);
    }

    /** SQLSTATE class 08 is a failed connection, and 57P a server that is stopping or starting. */
    static boolean isLostConnection(SQLException failure) {
        String state = String.valueOf(failure.getSQLState());
        return state.startsWith("08") || state.startsWith("57P");
    }
}
