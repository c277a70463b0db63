package laststick.runtime.timers;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The times in which nobody could play, in the order of their beginning. */
record Outages(List<Outage> all) {
    static final Outages NONE = new Outages(List.of());

    /** Nobody watches for the moment that an outage ends, so they then have this long to come back. */
    private static final Duration GRACE = Duration.ofMinutes(10);

    /** An outage matters until this much time has been played since, which is more than any limit gives. */
    private static final Duration KEPT_FOR = Duration.ofDays(2);

    private static final int MOST = 200;

    record Outage(Instant from, Instant until) {
        Duration length() {
            return Duration.between(from, until);
        }
    }

    /** Reads what {@link #write} writes. */
    static Outages parse(String text) {
        return new Outages(Stream.of(text.split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> word.split("/", -1))
                .map(ends -> new Outage(time(ends[0]), time(ends[1])))
                .toList());
    }

    private static Instant time(String millis) {
        return Instant.ofEpochMilli(Long.parseLong(millis));
    }

    String write() {
        return all.stream()
                .map(outage -> outage.from.toEpochMilli() + "/" + outage.until.toEpochMilli())
                .collect(Collectors.joining(" "));
    }

    /** These and the others, which may overlap them. */
    Outages and(List<Outage> others) {
        return new Outages(Stream.concat(all.stream(), others.stream())
                .sorted(Comparator.comparing(Outage::from))
                .toList());
    }

    /** Adds an outage that has just ended, and keeps the list short. */
    Outages followedBy(Outage latest) {
        List<Outage> kept = new ArrayList<>(List.of(latest));
        Duration played = Duration.ZERO;
        for (int i = all.size() - 1; i >= 0; i--) {
            played = played.plus(Duration.between(all.get(i).until, kept.get(0).from));
            if (played.compareTo(KEPT_FOR) <= 0) {
                kept.add(0, all.get(i));
            } else {
                break;
            }
        }
        if (kept.size() > MOST) {
            joinClosest(kept);
        }
        return new Outages(List.copyOf(kept));
    }

    /** The earlier of the two moves up to the later. The total stays, so limits run out even in a crash loop. */
    private static void joinClosest(List<Outage> outages) {
        int first = IntStream.range(0, outages.size() - 1)
                .boxed()
                .min(Comparator.comparing(i -> Duration.between(outages.get(i).from, outages.get(i + 1).until)))
                .orElseThrow();
        Outage earlier = outages.remove(first);
        Outage later = outages.get(first);
        outages.set(first, new Outage(later.from.minus(earlier.length()), later.until));
    }

    /**
     * When a limit runs out that stands still in each outage. One that has little left is topped up by the outage's length.
     * All of its top-ups together come to one grace, so that outages cannot put it off for ever.
     */
    Instant endOf(Instant since, Duration length) {
        Duration grace = Collections.min(List.of(GRACE, length));
        Duration graceLeft = grace;
        Duration left = length;
        Instant reached = since;
        for (Outage outage : all) {
            Instant from = Collections.max(List.of(reached, outage.from));
            if (!from.isBefore(reached.plus(left))) {
                break;
            }
            if (outage.until.isAfter(from)) {
                left = left.minus(Duration.between(reached, from));
                Duration topUp =
                        Collections.min(List.of(grace.minus(left), graceLeft, Duration.between(from, outage.until)));
                if (!topUp.isNegative()) {
                    left = left.plus(topUp);
                    graceLeft = graceLeft.minus(topUp);
                }
                reached = outage.until;
            }
        }
        return reached.plus(left);
    }
}
