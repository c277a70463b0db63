package laststick.learn;

import laststick.store.Database;
import laststick.store.TestDatabases;

class RushOnPostgresTest extends RushTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
