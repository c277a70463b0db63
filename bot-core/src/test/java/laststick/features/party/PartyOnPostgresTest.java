package laststick.features.party;

import laststick.runtime.store.Database;
import laststick.runtime.store.TestDatabases;

class PartyOnPostgresTest extends PartyTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
