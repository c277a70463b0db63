package laststick.runtime.store;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;

/**
 * Queues statements for PostgreSQL, and sends any number of them in one round trip, to run in their order.
 *
 * <p>The driver waits for the server after every 255 statements, and takes at most 65,535 parameters. So the queue travels
 * as one call of a {@link BatchFunction}, with all its values bound as one array.
 */
final class Pipeline {
    /** What a statement gives back. */
    enum Result {
        NOTHING,
        /** Nothing, and it fails unless one row changes. The server decides, since the commit may be on its way too. */
        ONE_CHANGE,
        /** One row, whose {@code n} is the number of rows changed. */
        COUNT,
        ROWS,
        /** Nothing, from a statement that no function can hold, such as {@code COMMIT}. It takes no values. */
        CONTROL
    }

    private record Queued(
            String sql, Result result, List<@Nullable Object> values, Consumer<List<Row>> answer, List<Row> rows) {}

    private final Connection connection;
    private final BatchFunction function = new BatchFunction();
    private final List<Queued> queue = new ArrayList<>();

    Pipeline(Connection connection) {
        this.connection = connection;
    }

    /** @param values each a string, a long or null */
    void add(String sql, Result result, @Nullable Object[] values, Consumer<List<Row>> answer) {
        queue.add(new Queued(sql, result, Arrays.asList(values), answer, new ArrayList<>()));
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    /** For a rollback, which may also undo the function's definition. */
    void clear() {
        queue.clear();
        function.forget();
    }

    /** Sends what is queued. The server stops at the first statement that fails. An answer may queue more. */
    void send() throws SQLException {
        List<Queued> sent = List.copyOf(queue);
        queue.clear();
        try {
            run(sent);
        } catch (SQLException e) {
            // The fault may be in the text of a statement, which must not stay in the function.
            function.forget();
            throw e;
        }
        sent.forEach(each -> each.answer.accept(each.rows));
    }

    private void run(List<Queued> sent) throws SQLException {
        StringJoiner script = new StringJoiner(";\n");
        List<List<Queued>> calls = new ArrayList<>();
        for (int from = 0, to = 0; from < sent.size(); from = to) {
            while (to < sent.size() && sent.get(to).result != Result.CONTROL) {
                to++;
            }
            if (to == from) {
                script.add(sent.get(to++).sql);
            } else {
                calls.add(sent.subList(from, to));
                sent.subList(from, to).forEach(this::numberOf);
                function.newDefinition().ifPresent(script::add);
                script.add(BatchFunction.CALL);
            }
        }
        try (PreparedStatement statement = connection.prepareStatement(script.toString())) {
            // Once the driver has prepared a query with text in its result, it waits for the server before and after
            // it.
            statement.unwrap(PGStatement.class).setPrepareThreshold(0);
            int parameter = 0;
            for (List<Queued> call : calls) {
                int[] numbers = call.stream().mapToInt(this::numberOf).toArray();
                String[] values = call.stream()
                        .flatMap(each -> each.values.stream())
                        .filter(Objects::nonNull)
                        .map(String::valueOf)
                        .toArray(String[]::new);
                statement.setObject(++parameter, numbers);
                statement.setArray(++parameter, connection.createArrayOf("text", values));
            }
            boolean hasRows = statement.execute();
            for (List<Queued> call : calls) {
                while (!hasRows && statement.getUpdateCount() != -1) {
                    hasRows = statement.getMoreResults();
                }
                read(statement.getResultSet(), call);
                hasRows = statement.getMoreResults();
            }
        }
    }

    private int numberOf(Queued queued) {
        return function.numberOf(queued.sql, queued.result, queued.values);
    }

    private static void read(ResultSet cells, List<Queued> call) throws SQLException {
        Map<Long, Map<String, @Nullable String>> rows = new TreeMap<>();
        Map<Long, Queued> askedBy = new HashMap<>();
        while (cells.next()) {
            long row = cells.getLong(1);
            askedBy.put(row, call.get(cells.getInt(2) - 1));
            rows.computeIfAbsent(row, unused -> new HashMap<>()).putIfAbsent(cells.getString(3), cells.getString(4));
        }
        rows.forEach((row, byColumn) -> requireNonNull(askedBy.get(row)).rows.add(Row.of(byColumn)));
    }
}
