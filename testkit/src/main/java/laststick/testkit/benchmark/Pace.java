package laststick.testkit.benchmark;

import java.time.Duration;

/**
 * How a bot did over one stretch of a rush.
 *
 * @param processorMicros the bot's own processor time for an act, which leaves out the fake's
 * @param calls to the platform, for an act
 */
record Pace(double perSecond, double processorMicros, double calls) {
    static Pace over(Duration stretch, Bot bot, Hall hall) throws InterruptedException {
        Duration processor = bot.processorTime();
        long calls = hall.fake.calls();
        long before = hall.presses();
        long began = System.nanoTime();
        Thread.sleep(stretch.toMillis());
        double acts = (double) (hall.presses() - before);
        return new Pace(
                acts * 1e9 / (System.nanoTime() - began),
                bot.processorTime().minus(processor).toNanos() / 1e3 / acts,
                (hall.fake.calls() - calls) / acts);
    }
}
