package laststick.runtime.store;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which column a statement's {@code ?} is stored in or compared with, for SQL as plain as ours. */
final class Placeholders {
    private static final Pattern TABLE = Pattern.compile("\\b(?:INTO|UPDATE|FROM|JOIN)\\s+(\\w+)");
    private static final Pattern INSERT =
            Pattern.compile("INSERT INTO\\s+(\\w+)\\s*\\(([^)]*)\\)\\s*(?:(VALUES)|SELECT)");
    private static final Pattern COMPARED =
            Pattern.compile("(\\w+)\\s*(?:=|<>|IN\\s*\\([?,\\s]*)\\s*(?:COALESCE\\(\\s*)?$");
    private static final Pattern AFTER_THE_VALUES = Pattern.compile("\\b(?:FROM|WHERE|ON CONFLICT)\\b");

    private Placeholders() {}

    /** Gives {@code table.column} for each table that may be meant. The first placeholder has the index 0. */
    static Stream<String> columnsOf(String statement, int index) {
        String sql = statement.replace("\"", "");
        int at = -1;
        for (int i = 0; i <= index; i++) {
            at = sql.indexOf('?', at + 1);
        }
        String before = sql.substring(0, Math.max(at, 0));
        Matcher compared = COMPARED.matcher(before);
        if (compared.find()) {
            boolean isAssigned = !sql.startsWith("SELECT") && !before.contains("WHERE");
            return TABLE.matcher(sql)
                    .results()
                    .limit(isAssigned ? 1 : Long.MAX_VALUE)
                    .map(table -> table.group(1) + "." + compared.group(1));
        }
        Matcher insert = INSERT.matcher(before);
        if (!insert.find()
                || AFTER_THE_VALUES.matcher(before.substring(insert.end())).find()) {
            return Stream.empty();
        }
        return Stream.of(insert.group(2).split(","))
                .skip(position(before.substring(insert.end()), insert.group(3) == null ? 0 : 1))
                .limit(1)
                .map(column -> insert.group(1) + "." + column.strip());
    }

    /** How many values of its row come before the end of the text, if the rows are this deep in brackets. */
    private static int position(String values, int depthOfRows) {
        int position = 0;
        int depth = 0;
        for (int i = 0; i < values.length(); i++) {
            char each = values.charAt(i);
            depth += each == '(' ? 1 : each == ')' ? -1 : 0;
            if (depth < depthOfRows) {
                position = 0;
            } else if (each == ',' && depth == depthOfRows) {
                position++;
            }
        }
        return position;
    }
}
