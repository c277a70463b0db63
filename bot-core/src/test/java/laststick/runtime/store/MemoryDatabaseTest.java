package laststick.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class MemoryDatabaseTest {
    @Test
    void dataOutlivesAConnectionAndStaysInItsOwnDatabase() throws SQLException {
        try (Database one = Databases.inMemory();
                Database other = Databases.inMemory()) {
            try (PreparedConnection session = new PreparedConnection(one.connect())) {
                session.update("CREATE TABLE notes (note TEXT)");
            }
            try (Connection again = one.connect();
                    Connection elsewhere = other.connect()) {
                assertThat(Schema.tables(again)).contains("notes");
                assertThat(Schema.tables(elsewhere)).doesNotContain("notes");
            }
        }
    }
}
