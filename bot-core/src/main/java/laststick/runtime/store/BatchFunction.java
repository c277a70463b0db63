package laststick.runtime.store;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import laststick.runtime.store.Pipeline.Result;
import org.jspecify.annotations.Nullable;

/**
 * Writes a temporary PostgreSQL function that holds each statement a connection has queued so far, and runs any sequence of
 * them on an array of values. The server keeps their plans, as it would for prepared statements.
 *
 * <p>It also keeps people's names out of the server's log. The error of a broken constraint quotes the row, and only a
 * superuser can turn that off. An error that a function catches is not logged, so this one raises it again without the row.
 */
final class BatchFunction {
    /** Takes the statements' numbers and their values that are not null. Gives row, step, column and text for each cell. */
    static final String CALL = "SELECT ordinality, step, key, value"
            + " FROM pg_temp.last_stick_batch(?, ?) WITH ORDINALITY AS batch (step, answer), json_each_text(answer)";

    private static final String DEFINITION = """
            CREATE OR REPLACE FUNCTION pg_temp.last_stick_batch(_statements int[], _values text[])
            RETURNS TABLE (_step int, _answer json) LANGUAGE plpgsql AS $batch$
            DECLARE _statement int; _used int := 0; _changed bigint; _row record;
            BEGIN
              _step := 0;
              FOREACH _statement IN ARRAY _statements LOOP
                _step := _step + 1;
                %s
              END LOOP;
            EXCEPTION
              WHEN data_exception THEN RAISE USING ERRCODE = SQLSTATE, MESSAGE = '%s';
              WHEN OTHERS THEN RAISE USING ERRCODE = SQLSTATE, MESSAGE = SQLERRM;
            END $batch$""";

    private record Signature(String sql, Result result, String types) {}

    // Bounded by the number of statements in the source, and which of their values can be null.
    private final Map<Signature, Integer> numbers = new HashMap<>();
    private final List<String> blocks = new ArrayList<>();
    private int defined;

    int numberOf(String sql, Result result, List<@Nullable Object> values) {
        String types = values.stream()
                .map(value -> value == null ? "-" : value instanceof String ? "t" : "n")
                .collect(joining());
        return numbers.computeIfAbsent(new Signature(sql, result, types), signature -> {
            blocks.add(block(signature));
            return blocks.size() - 1;
        });
    }

    /** The statement to send before the next call, if the function has grown since the last. */
    Optional<String> newDefinition() {
        if (defined == blocks.size()) {
            return Optional.empty();
        }
        defined = blocks.size();
        return Optional.of(DEFINITION.formatted(choice(0, defined), StoreException.UNFIT_VALUE));
    }

    void forget() {
        numbers.clear();
        blocks.clear();
        defined = 0;
    }

    /** Halves the range, since a CASE would try hundreds of numbers in turn. */
    private String choice(int from, int to) {
        int middle = (from + to) / 2;
        return to - from == 1
                ? blocks.get(from)
                : "IF _statement < " + middle + " THEN\n" + choice(from, middle) + "\nELSE\n" + choice(middle, to)
                        + "\nEND IF;";
    }

    /** Each value gets a variable of its type, so that the statement is planned as if it had parameters. */
    private static String block(Signature signature) {
        String[] parts = signature.sql.split("\\?", -1);
        if (parts.length != signature.types.length() + 1) {
            throw new StoreException(StoreException.Kind.BUG, "the wrong number of values for " + signature.sql);
        }
        StringBuilder variables = new StringBuilder();
        StringBuilder sql = new StringBuilder(parts[0]);
        int used = 0;
        for (int i = 1; i < parts.length; i++) {
            char type = signature.types.charAt(i - 1);
            if (type != '-') {
                used++;
                variables.append(
                        " _" + used + (type == 't' ? " text" : " bigint") + " := _values[_used + " + used + "];");
            }
            sql.append(type == '-' ? "NULL" : "_" + used).append(parts[i]);
        }
        String counted = sql + "\n; GET DIAGNOSTICS _changed = ROW_COUNT; ";
        String body = switch (signature.result) {
            case NOTHING, CONTROL -> sql + "\n;";
            case ONE_CHANGE ->
                counted + "IF _changed <> 1 THEN RAISE '" + PreparedConnection.CHANGED_BY_ANOTHER + "'; END IF;";
            case COUNT -> counted + "_answer := json_build_object('n', _changed); RETURN NEXT;";
            case ROWS -> "FOR _row IN " + sql + "\nLOOP _answer := row_to_json(_row); RETURN NEXT; END LOOP;";
        };
        return "DECLARE" + variables + " BEGIN " + body + " _used := _used + " + used + "; END;";
    }
}
