package laststick.features.rush;

import laststick.runtime.store.Database;
import laststick.runtime.store.TestDatabases;

class RushOnPostgresTest extends RushTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
