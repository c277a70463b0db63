package laststick.party;

import laststick.store.Database;
import laststick.store.TestDatabases;

class PartyOnPostgresTest extends PartyTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
