package laststick.runtime.store;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each {@link Query} has found during one commit's work, for as long as no write has outdated it. */
final class RememberedRows {
    private static final Pattern TABLE = Pattern.compile("(?:UPDATE|INTO|FROM)\\s+(\\w+)");

    private record Asked(Query<?> query, List<Object> values) {}

    private final Map<Asked, List<?>> found = new HashMap<>();
    private final Set<Object> changed = new HashSet<>();

    <T> void put(Query<T> query, Object[] values, List<T> rows) {
        found.put(new Asked(query, List.of(values)), List.copyOf(rows));
    }

    @SuppressWarnings("unchecked") // Only put stores rows, and under a query of their type.
    <T> Optional<List<T>> get(Query<T> query, Object[] values) {
        List<Object> asked = List.of(values);
        return Optional.ofNullable((List<T>) found.get(new Asked(query, asked)))
                .filter(rows -> Collections.disjoint(changed, asked) && Collections.disjoint(changed, rows));
    }

    void forgetMentionsOf(Object id) {
        changed.add(id);
    }

    void forgetTablesOf(String update) {
        for (Matcher table = TABLE.matcher(update); !found.isEmpty() && table.find(); ) {
            String name = table.group(1);
            found.keySet().removeIf(asked -> asked.query.sql().contains(name));
        }
    }
}
