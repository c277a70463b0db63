package laststick.runtime.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceholdersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INSERT INTO t (a, b, c) VALUES (?, COALESCE(?, 0), ?)                     | 2 | t.c
            INSERT INTO t (a, b) VALUES (?, 0), (?, ?)                                | 1 | t.a
            INSERT INTO "t" ("a", "b") VALUES (?, ?)                                  | 1 | t.b
            INSERT INTO t (a, b) SELECT x, ? FROM u LIMIT ?                           | 0 | t.b
            INSERT INTO t (a, b) SELECT x, ? FROM u LIMIT ?                           | 1 | ''
            INSERT INTO t (a) VALUES (?) ON CONFLICT (a) DO UPDATE SET b = ?          | 1 | t.b
            UPDATE t SET state = ? WHERE id IN (SELECT id FROM u WHERE a = ?)         | 0 | t.state
            SELECT * FROM t JOIN u USING (id) WHERE u.a IN (?, ?)                     | 1 | t.a u.a
            """)
    void aValueBelongsToItsColumn(String sql, int index, String columns) {
        assertThat(Placeholders.columnsOf(sql, index).collect(joining(" "))).isEqualTo(columns);
    }
}
