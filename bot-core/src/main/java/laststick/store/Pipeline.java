package laststick.store;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/**
 * Queues statements for PostgreSQL, and sends any number of them in one round trip, to run in their order.
 *
 * <p>The driver's own batches take one SQL text, and wait for the server after every 256 statements. So each text is
 * prepared once with {@code PREPARE}, and the queue travels as one script of {@code EXECUTE}s, whose values the driver quotes.
 */
final class Pipeline {
    /** Takes one statement's result. */
    interface Answer {
        Answer IGNORED = result -> {};

        void read(Statement result) throws SQLException;
    }

    private record Queued(String sql, List<@Nullable Object> values, Answer answer) {}

    private record Signature(String sql, String types) {}

    private final Connection connection;
    private final PGConnection driver;
    private final List<Queued> queue = new ArrayList<>();
    // Bounded by the number of statements in the source, and which of their values can be null.
    private final Map<Signature, String> names = new HashMap<>();

    Pipeline(Connection connection) throws SQLException {
        this.connection = connection;
        this.driver = connection.unwrap(PGConnection.class);
    }

    /** The update fails unless it changes exactly one row. The server decides, since the commit may be in the same script. */
    static String ofOneRow(String update) {
        return "WITH changed AS (" + update + " RETURNING 1) SELECT CAST('" + PreparedConnection.CHANGED_BY_ANOTHER
                + ": ' || count(*) AS int) FROM changed HAVING count(*) <> 1";
    }

    void add(String sql, @Nullable Object[] values, Answer answer) {
        queue.add(new Queued(
                sql, Arrays.stream(values).map(PreparedConnection::storedForm).toList(), answer));
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    void clear() {
        queue.clear();
    }

    /** Sends what is queued. The server stops at the first statement that fails. An answer may queue more. */
    void send() throws SQLException {
        List<Queued> sent = List.copyOf(queue);
        queue.clear();
        Script script = new Script();
        try (Statement results = connection.createStatement()) {
            try {
                for (Queued each : sent) {
                    script.add(each.values.isEmpty() ? each.sql : call(each, script), each.answer);
                }
                results.setEscapeProcessing(false);
                results.execute(script.text.toString());
            } catch (SQLException e) {
                // A rollback undoes no PREPARE, and nothing tells which of them ran.
                names.clear();
                throw e;
            }
            for (Answer answer : script.answers) {
                answer.read(results);
                results.getMoreResults();
            }
        }
    }

    private String call(Queued queued, Script script) throws SQLException {
        Signature signature = new Signature(
                queued.sql, queued.values.stream().map(Pipeline::typeOf).collect(joining(", ")));
        String name = names.get(signature);
        if (name == null) {
            if (names.isEmpty()) {
                script.add("DEALLOCATE ALL", Answer.IGNORED);
            }
            name = "queued_" + names.size();
            names.put(signature, name);
            script.add("PREPARE " + name + " (" + signature.types + ") AS " + numbered(queued.sql), Answer.IGNORED);
        }
        StringJoiner call = new StringJoiner(", ", "EXECUTE " + name + " (", ")");
        for (Object value : queued.values) {
            call.add(value instanceof String text ? "'" + driver.escapeLiteral(text) + "'" : String.valueOf(value));
        }
        return call.toString();
    }

    private static String typeOf(@Nullable Object value) {
        return value == null ? "unknown" : value instanceof String ? "text" : "bigint";
    }

    /** Turns each {@code ?} into {@code $1}, {@code $2} and so on. */
    private static String numbered(String sql) {
        String[] parts = sql.split("\\?", -1);
        StringBuilder numbered = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            numbered.append('$').append(i).append(parts[i]);
        }
        return numbered.toString();
    }

    private static final class Script {
        final StringJoiner text = new StringJoiner(";\n");
        final List<Answer> answers = new ArrayList<>();

        void add(String statement, Answer answer) {
            text.add(statement);
            answers.add(answer);
        }
    }
}
