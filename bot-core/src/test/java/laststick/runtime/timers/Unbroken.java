package laststick.runtime.timers;

import java.util.stream.Stream;

/** Stands in for the ticks of a long time, which would be slow to run. */
public final class Unbroken {
    private Unbroken() {}

    /** Whatever was up at the last tick has been up until now. */
    public static void service(Timers timers) {
        Uptime uptime = timers.uptime();
        Stream.concat(Stream.of(Uptime.BOT), uptime.platforms().stream())
                .forEach(name -> uptime.monitor(name).orElseThrow().noteUp());
    }
}
