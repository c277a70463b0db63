package laststick.features.matchmaking;

import laststick.runtime.store.Database;
import laststick.runtime.store.TestDatabases;

class FindOnPostgresTest extends FindTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
