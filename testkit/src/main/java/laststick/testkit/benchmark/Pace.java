package laststick.testkit.benchmark;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * How a bot did over one stretch of a rush.
 *
 * @param processorMicros the bot's own processor time for a press, which leaves out the fake's
 */
record Pace(double perSecond, double processorMicros, double callsPerPress) {
    static final int STRETCHES = 5;

    static Pace median(List<Pace> stretches) {
        return slowestFirst(stretches).get(stretches.size() / 2);
    }

    private static List<Pace> slowestFirst(List<Pace> stretches) {
        return stretches.stream()
                .sorted(Comparator.comparingDouble(Pace::perSecond))
                .toList();
    }

    static String describe(List<Pace> stretches) {
        List<Pace> sorted = slowestFirst(stretches);
        Pace median = median(sorted);
        return String.format(
                Locale.ROOT,
                "%,.0f presses/s (%,.0f to %,.0f), %.0f us of processor and %.2f calls a press",
                median.perSecond,
                sorted.get(0).perSecond,
                sorted.get(sorted.size() - 1).perSecond,
                median.processorMicros,
                median.callsPerPress);
    }

    static Pace over(Duration stretch, Bot bot, Hall hall) throws InterruptedException {
        Duration processor = bot.processorTime();
        long calls = hall.fake.calls();
        long before = hall.presses();
        long began = System.nanoTime();
        Thread.sleep(stretch.toMillis());
        double presses = (double) (hall.presses() - before);
        return new Pace(
                presses * 1e9 / (System.nanoTime() - began),
                bot.processorTime().minus(processor).toNanos() / 1e3 / presses,
                (hall.fake.calls() - calls) / presses);
    }
}
