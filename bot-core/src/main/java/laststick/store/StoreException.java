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
}
