package laststick.testkit.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** What several takes of one measurement came to. */
record Spread(double median, double lowest, double highest) {
    static Spread of(List<Double> figures) {
        return of(figures, Double::doubleValue);
    }

    static <T> Spread of(List<T> takes, ToDoubleFunction<T> figure) {
        double[] sorted = takes.stream().mapToDouble(figure).sorted().toArray();
        return new Spread(sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
    }

    /** Such as "0.85 (0.81 to 0.90)", with each number in the given format. */
    String format(String number) {
        return String.format(Locale.ROOT, "# (# to #)".replace("#", number), median, lowest, highest);
    }
}
