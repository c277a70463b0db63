package laststick.store;

import java.sql.SQLException;

/** The database failed. The transaction that met it changes nothing. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StoreException(String message) {
        super(message);
    }

    StoreException(SQLException cause) {
        super(cause.getMessage(), cause);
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
