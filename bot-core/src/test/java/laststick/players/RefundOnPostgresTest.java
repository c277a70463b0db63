package laststick.players;

import laststick.store.Database;
import laststick.store.TestDatabases;

class RefundOnPostgresTest extends RefundTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
