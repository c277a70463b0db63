package laststick;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.function.BooleanSupplier;
import laststick.runtime.store.Database;

/** A real database whose commits fail on cue. */
public final class FlakyDatabase implements Database {
    private final Database real;
    private BooleanSupplier commitFails = () -> false;

    private boolean losesNextAnswer;

    FlakyDatabase(Database real) {
        this.real = real;
    }

    public void failCommitsWhen(BooleanSupplier condition) {
        commitFails = condition;
    }

    /** The next commit is stored, and then its connection breaks. */
    public void loseNextAnswer() {
        losesNextAnswer = true;
    }

    @Override
    public Connection connect() throws SQLException {
        Connection connection = real.connect();
        return (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                    Object result = call(connection, method, arguments);
                    return method.getName().equals("prepareStatement") && arguments[0].equals("COMMIT")
                            ? flaky(result)
                            : result;
                });
    }

    private Object flaky(Object commit) {
        return Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {PreparedStatement.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("execute") && commitFails.getAsBoolean()) {
                        throw new SQLException("the disk is full");
                    }
                    Object result = call(commit, method, arguments);
                    if (method.getName().equals("execute") && losesNextAnswer) {
                        losesNextAnswer = false;
                        throw new SQLException("the connection broke", "08006");
                    }
                    return result;
                });
    }

    private static Object call(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    @Override
    public boolean scrub(Connection connection) throws SQLException {
        return real.scrub(connection);
    }

    @Override
    public String beginStatement() {
        return real.beginStatement();
    }

    @Override
    public String location() {
        return real.location();
    }

    @Override
    public void close() {
        real.close();
    }
}
