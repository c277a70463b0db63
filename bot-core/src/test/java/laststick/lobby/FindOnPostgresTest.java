package laststick.lobby;

import laststick.store.Database;
import laststick.store.TestDatabases;

class FindOnPostgresTest extends FindTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
