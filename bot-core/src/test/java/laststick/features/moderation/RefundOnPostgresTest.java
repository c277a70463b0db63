package laststick.features.moderation;

import laststick.runtime.store.Database;
import laststick.runtime.store.TestDatabases;

class RefundOnPostgresTest extends RefundTest {
    @Override
    protected Database database() {
        return TestDatabases.postgres();
    }
}
