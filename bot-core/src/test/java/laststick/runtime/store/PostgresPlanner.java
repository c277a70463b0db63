package laststick.runtime.store;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/**
 * PostgreSQL plans by statistics, so the tables are filled first. They are still small enough for a scan to be cheap, so
 * the planner is told to scan only if it has no other way. The plans are the generic ones, which hold for any values.
 */
final class PostgresPlanner extends Planner {
    private static final int ROWS = 2000;
    private static final Set<String> READS_ALL_FIRST = Set.of("Sort", "Aggregate", "Hash", "SetOp", "Bitmap Heap Scan");

    PostgresPlanner(Connection connection) throws SQLException {
        super(connection);
        execute("""
                SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_material = off;
                SET jit = off; SET plan_cache_mode = force_generic_plan
                """);
    }

    void fill() throws SQLException {
        for (String table : Schema.tables(connection)) {
            if (!table.startsWith("last_stick_")) {
                StringJoiner values = new StringJoiner(", ");
                try (ResultSet column = connection.getMetaData().getColumns(null, connection.getSchema(), table, "%")) {
                    while (column.next()) {
                        String name = column.getString("COLUMN_NAME");
                        String value = isKey(table, name) && !name.equals("group_id") ? "i" : valueOf(name);
                        values.add(column.getInt("DATA_TYPE") == Types.BIGINT ? value : "CAST(" + value + " AS text)");
                    }
                }
                execute("INSERT INTO %s SELECT %s FROM generate_series(1, %d) i ON CONFLICT DO NOTHING; ANALYZE %1$s"
                        .formatted(table, values, ROWS));
            }
        }
    }

    /** A few large groups, mostly finished games, and few values in the columns that narrow nothing. */
    private static String valueOf(String column) {
        if (column.equals("group_id")) {
            return "1 + i % 97";
        } else if (column.equals("ended_at")) {
            return "CASE WHEN i > 20 THEN i END";
        } else if (Set.of("fuse_until", "followed_by", "undone_by").contains(column)) {
            return "CASE WHEN i <= 20 THEN i END";
        }
        return NARROW.matcher(column).matches() || column.matches("\\w+_(at|on)|since|address") ? "i" : "i % 2";
    }

    @Override
    List<Step> plan(String sql) throws SQLException {
        AtomicInteger count = new AtomicInteger();
        String numbered = Pattern.compile("\\?").matcher(sql).replaceAll(mark -> "\\$" + count.incrementAndGet());
        String values = count.get() == 0 ? "" : "(" + String.join(", ", Collections.nCopies(count.get(), "NULL")) + ")";
        execute("PREPARE examined AS " + numbered);
        try (Statement explain = connection.createStatement();
                ResultSet xml = explain.executeQuery("EXPLAIN (FORMAT XML) EXECUTE examined" + values)) {
            xml.next();
            Document plan = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(xml.getString(1))));
            List<Step> steps = new ArrayList<>();
            walk(plan.getElementsByTagName("Plan").item(0), "", false, false, steps);
            return steps;
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new IllegalStateException(e);
        } finally {
            execute("DEALLOCATE examined");
        }
    }

    private static void walk(Node node, String tableAbove, boolean repeated, boolean limited, List<Step> steps) {
        String type = field(node, "Node-Type");
        String table = field(node, "Relation-Name").isEmpty() ? tableAbove : field(node, "Relation-Name");
        // Rows that a filter drops do not count towards a limit.
        boolean stops = type.equals("Limit")
                || (limited
                        && !READS_ALL_FIRST.contains(type)
                        && field(node, "Filter").isEmpty());
        if (type.matches("Seq Scan|.*Index.* Scan")) {
            steps.add(new Step(
                    table, field(node, "Index-Name"), columns(node, "="), columns(node, "[<>]"), repeated, stops));
        }
        children(node, "Plans").flatMap(plans -> children(plans, "Plan")).forEach(child -> {
            String role = field(child, "Parent-Relationship");
            boolean forEachRow = (role.equals("Inner") && type.equals("Nested Loop"))
                    || (role.equals("SubPlan")
                            && !node.getTextContent().contains("hashed " + field(child, "Subplan-Name")));
            walk(child, table, repeated || forEachRow, stops, steps);
        });
    }

    private static Set<String> columns(Node node, String operator) {
        return Pattern.compile("\\((\\w+) " + operator)
                .matcher(field(node, "Index-Cond"))
                .results()
                .map(found -> found.group(1))
                .collect(toSet());
    }

    private static String field(Node node, String name) {
        return children(node, name).map(Node::getTextContent).findFirst().orElse("");
    }

    private static Stream<Node> children(Node node, String name) {
        return IntStream.range(0, node.getChildNodes().getLength())
                .mapToObj(node.getChildNodes()::item)
                .filter(child -> child.getNodeName().equals(name));
    }
}
