package laststick.runtime.store;

class PostgresStoreTest extends StoreContract {
    private String url;

    @Override
    Database open() throws InterruptedException {
        url = TestDatabases.postgresUrl();
        return new Postgres(url).awaitTurn(TestDatabases.DEAF);
    }

    @Override
    AutoCloseable takeAway() {
        TestDatabases.shut(url);
        return () -> TestDatabases.reopen(url);
    }

    @Override
    AutoCloseable makeReadOnly() {
        String alter = "BEGIN READ WRITE; ALTER DATABASE " + TestDatabases.nameIn(url);
        TestDatabases.execute(url, alter + " SET default_transaction_read_only = on; COMMIT");
        TestDatabases.execute(url, TestDatabases.CUT_THE_WRITER);
        return () -> {
            TestDatabases.execute(url, alter + " RESET ALL; COMMIT");
            TestDatabases.execute(url, TestDatabases.CUT_THE_WRITER);
        };
    }
}
