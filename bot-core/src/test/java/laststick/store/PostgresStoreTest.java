package laststick.store;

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
}
