package laststick.runtime.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bot gathers no statistics on SQLite, so an empty database has the plans of a full one. */
final class SqlitePlanner extends Planner {
    private static final Pattern LOOP =
            Pattern.compile("(?:SCAN|SEARCH) (\\S+)(?: EXISTS)?(?: USING (?:COVERING )?INDEX (\\w+))?.*");
    private static final Pattern SUBQUERY = Pattern.compile("(?:MATERIALIZE|CO-ROUTINE) (\\S+)");

    private record Line(int id, int parent, String text) {}

    SqlitePlanner(Connection connection) throws SQLException {
        super(connection);
    }

    @Override
    List<Step> plan(String sql) throws SQLException {
        List<Line> lines = explain(sql);
        List<Step> steps = new ArrayList<>();
        Set<String> subqueries = new HashSet<>(Set.of("CONSTANT"));
        // The lines under which all further ones run once for each row.
        Set<Integer> looping = new HashSet<>();
        for (Line line : lines) {
            Matcher loop = LOOP.matcher(line.text);
            Matcher subquery = SUBQUERY.matcher(line.text);
            boolean repeated = looping.contains(line.parent);
            if (subquery.matches()) {
                subqueries.add(subquery.group(1));
            } else if (loop.matches()) {
                looping.add(line.parent);
                if (repeated || !subqueries.contains(loop.group(1))) {
                    boolean sorts = lines.stream()
                            .anyMatch(other -> other.parent == line.parent && other.text.startsWith("USE TEMP B-TREE"));
                    steps.add(new Step(
                            loop.group(1),
                            requireNonNullElse(loop.group(2), ""),
                            columns(line, "="),
                            columns(line, "[<>]"),
                            repeated,
                            sql.contains(" LIMIT ") && !sorts));
                }
            } else if (line.text.startsWith("CORRELATED")
                    || (repeated && line.text.matches("MULTI-INDEX OR|INDEX \\d+"))) {
                looping.add(line.id);
            }
        }
        return steps;
    }

    private List<Line> explain(String sql) throws SQLException {
        List<Line> lines = new ArrayList<>();
        try (PreparedStatement explain = connection.prepareStatement("EXPLAIN QUERY PLAN " + sql);
                ResultSet rows = explain.executeQuery()) {
            while (rows.next()) {
                lines.add(new Line(rows.getInt("id"), rows.getInt("parent"), rows.getString("detail")));
            }
        }
        return lines;
    }

    private static Set<String> columns(Line line, String operator) {
        return Pattern.compile("(\\w+)" + operator)
                .matcher(line.text)
                .results()
                .map(found -> found.group(1))
                .collect(toSet());
    }
}
