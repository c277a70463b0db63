package laststick.rules.nim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DuelRowsTest {
    private static final Rules RULES = new Rules(false, false);
    private static final double A_FIFTH = 0.2;

    private final Random random = new Random(7);
    private final List<Rows> dealt =
            Stream.generate(() -> DuelRows.draw(random)).limit(30_000).toList();

    @Test
    void theDeckIsTheOneThatItsRecipeBuilds() {
        assertThat(DuelRows.DECK).isEqualTo(DuelDeck.build());
    }

    @Test
    void everyLayoutHasTwelveSticksAndIsWonByItsFirstMoverUnderAnyRules() {
        assertThat(dealt).allMatch(rows -> rows.total() >= 12 && rows.size() <= 5 && rows.at(rows.longest()) <= 7);
        for (Rules rules : List.of(RULES, new Rules(true, false))) {
            for (boolean tokens : List.of(true, false)) {
                assertThat(Set.copyOf(dealt))
                        .allMatch(rows -> Solver.bestMoves(Position.opening(rows, tokens), rules).stream()
                                .allMatch(move -> move instanceof Move.Take take && keepsTheWin(rows, take)));
            }
        }
        assertThat(Set.copyOf(dealt)).hasSizeGreaterThan(1000);
    }

    @Test
    void aBlindPressKeepsTheWinAboutOnceInSeven() {
        double kept = share(tally(dealt), rows -> {
            List<Move.Take> takes = Position.opening(rows, false).takes(RULES);
            return takes.get(random.nextInt(takes.size()));
        });
        assertThat(kept).isLessThan(1 / 6.0);
    }

    @Test
    void noRuleOfThumbKeepsTheWinOnMoreThanAFifth() {
        Map<Rows, Long> counted = tally(dealt);
        assertThat(rulesOfThumb())
                .hasSizeGreaterThan(250)
                .allSatisfy((name, rule) ->
                        assertThat(share(counted, rule)).as(name).isLessThanOrEqualTo(A_FIFTH));
    }

    @Test
    void onPlainRandomLayoutsSomeRulesOfThumbWouldPay() {
        List<Rows> plain = Stream.generate(() -> RandomRows.any(random))
                .filter(rows -> rows.total() >= 12 && Solver.moverWins(Position.opening(rows, false), RULES))
                .limit(2000)
                .toList();
        assertThat(rulesOfThumb().values()).anyMatch(rule -> share(tally(plain), rule) > 0.3);
    }

    private static Map<String, Function<Rows, Move.Take>> rulesOfThumb() {
        Map<String, ToIntFunction<Rows>> where = new HashMap<>();
        IntStream.range(0, Rows.MOST_ROWS).forEach(place -> {
            where.put("row " + Rows.letter(place), rows -> Math.min(place, rows.size() - 1));
            where.put(
                    "longest but " + place,
                    rows -> rows.counts()
                            .indexOf(rows.counts().stream()
                                    .sorted(Comparator.reverseOrder())
                                    .toList()
                                    .get(Math.min(place, rows.size() - 1))));
        });
        where.put("first odd", rows -> best(rows, size -> size % 2));
        where.put("first even", rows -> best(rows, size -> 1 - size % 2));
        where.put("longest odd", rows -> best(rows, size -> size % 2 * 10 + size));
        where.put("first above three", rows -> best(rows, size -> size > 3 ? 1 : 0));
        where.put(
                "longest without a twin",
                rows -> best(rows, size -> Collections.frequency(rows.counts(), size) % 2 * 10 + size));
        where.put(
                "shortest without a twin",
                rows -> best(rows, size -> Collections.frequency(rows.counts(), size) % 2 * 10 - size));

        Map<String, BiFunction<Rows, Integer, Integer>> many = new HashMap<>();
        IntStream.rangeClosed(1, 7).forEach(n -> {
            many.put("take " + n, (rows, size) -> n);
            many.put("leave " + (n - 1), (rows, size) -> size - n + 1);
        });
        many.put("halve", (rows, size) -> size / 2);
        many.put("leave an even total", (rows, size) -> 2 - rows.total() % 2);
        many.put("leave a multiple of four", (rows, size) -> rows.total() % 4);
        many.put("level with the shortest", (rows, size) -> size - Collections.min(rows.counts()));
        many.put(
                "level with the next",
                (rows, size) -> size
                        - rows.counts().stream().filter(other -> other < size).reduce(0, Math::max));

        Map<String, Function<Rows, Move.Take>> rules = new HashMap<>();
        where.forEach((rowName, row) ->
                many.forEach((countName, count) -> rules.put(rowName + ", " + countName, rows -> {
                    int size = rows.at(row.applyAsInt(rows));
                    return new Move.Take(row.applyAsInt(rows), Math.max(1, Math.min(size, count.apply(rows, size))));
                })));
        return rules;
    }

    private static int best(Rows rows, Function<Integer, Integer> appeal) {
        return rows.counts().indexOf(Collections.max(rows.counts(), Comparator.comparing(appeal)));
    }

    private static Map<Rows, Long> tally(List<Rows> layouts) {
        return layouts.stream().collect(Collectors.groupingBy(rows -> rows, LinkedHashMap::new, Collectors.counting()));
    }

    private static double share(Map<Rows, Long> layouts, Function<Rows, Move.Take> rule) {
        double kept = 0;
        double all = 0;
        for (Map.Entry<Rows, Long> layout : layouts.entrySet()) {
            all += layout.getValue();
            kept += keepsTheWin(layout.getKey(), rule.apply(layout.getKey())) ? layout.getValue() : 0;
        }
        return kept / all;
    }

    private static boolean keepsTheWin(Rows rows, Move.Take take) {
        return !Solver.moverWins(Position.opening(rows, false).after(take), RULES);
    }
}
