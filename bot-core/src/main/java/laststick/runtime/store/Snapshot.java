package laststick.runtime.store;

import java.sql.SQLException;
import java.util.function.Function;
import javax.sql.DataSource;

/** Reads one moment of a database that a bot may be using. It takes no turn from the bot, and migrates nothing. */
record Snapshot(DataSource source, String location, String begin) {
    <T> T read(Schema.State state, Function<Queries, T> reading) throws SQLException {
        if (state == Schema.State.EMPTY) {
            throw new StoreException("The database " + location
                    + " holds nothing yet, so run serve first, or check LAST_STICK_DATABASE.");
        } else if (state == Schema.State.OLD) {
            throw new StoreException("The database " + location
                    + " is from an older version of Last Stick, so start this version's serve, which upgrades it.");
        }
        try (PreparedConnection connection = new PreparedConnection(source.getConnection())) {
            connection.update(begin);
            return reading.apply(connection::ask);
        } catch (StoreException e) {
            if (e.getCause() instanceof SQLException cause) {
                throw cause;
            }
            throw e;
        }
    }
}
