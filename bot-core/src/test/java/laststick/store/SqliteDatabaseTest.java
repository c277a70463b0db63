package laststick.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteDatabaseTest {
    @TempDir
    Path folder;

    @Test
    void commitsAreDurableAndDeletedDataIsOverwritten() throws SQLException {
        Path file = folder.resolve("new folder/what?.db");
        Databases.sqlite(file).close();
        try (Database database = Databases.sqlite(file);
                Session session = new Session(database.connect())) {
            assertThat(session.query("PRAGMA journal_mode", row -> row.text("journal_mode")))
                    .containsExactly("wal");
            assertThat(session.query("PRAGMA synchronous", row -> row.integer("synchronous")))
                    .containsExactly(2);
            assertThat(session.query("PRAGMA secure_delete", row -> row.integer("secure_delete")))
                    .containsExactly(1);
        }
        assertThat(file).isNotEmptyFile();
    }
}
