package laststick.features.tournament;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import laststick.features.settings.Zones;
import laststick.platform.Span;
import laststick.runtime.text.Words;

/**
 * When a tournament starts by itself.
 *
 * @param local the time as it was asked for, which later weeks keep, even after one in which the clocks skip it
 * @param unplayed how many weeks running it has been called off, apart from those that the bot missed
 */
record Schedule(Instant at, LocalDateTime local, ZoneId zone, boolean weekly, int unplayed) {
    /** So that a group which has lost interest is not invited for ever. */
    static final int MOST_UNPLAYED = 4;

    static Schedule at(LocalDateTime local, ZoneId zone) {
        return new Schedule(local.atZone(zone).toInstant(), local, zone, false, 0);
    }

    static Schedule at(ZonedDateTime time) {
        return new Schedule(time.toInstant(), time.toLocalDateTime(), time.getZone(), false, 0);
    }

    Schedule repeating(boolean repeats) {
        return new Schedule(at, local, zone, repeats, unplayed);
    }

    boolean repeatsIfUnplayed() {
        return weekly && unplayed + 1 < MOST_UNPLAYED;
    }

    /** The first later week that is still to come. */
    Schedule next(Instant now, boolean played) {
        return next(now, played ? 0 : unplayed + 1);
    }

    /** The same after a week that the bot missed, which is not held against the group. */
    Schedule nextAfterMissed(Instant now) {
        return next(now, unplayed);
    }

    private Schedule next(Instant now, int weeksUnplayed) {
        Schedule next = this;
        do {
            next = at(next.local.plusWeeks(1), zone);
        } while (!next.at.isAfter(now));
        return new Schedule(next.at, next.local, zone, true, weeksUnplayed);
    }

    /** An app that cannot show the reader's own time shows the group's, and names its zone. */
    Span span(Words words) {
        return new Span.DateTime(at, inWords(words));
    }

    String inWords(Words words) {
        DateTimeFormatter format =
                DateTimeFormatter.ofPattern(words.plain("time.pattern"), Locale.forLanguageTag(words.code()));
        return format.format(at.atZone(zone)) + " (" + Zones.name(words, zone) + ")";
    }

    /** What to type for this start and no other, in a group with that zone. */
    String toType(ZoneId groupZone) {
        boolean repeated = zone.getRules().getValidOffsets(local).size() > 1;
        return local.format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT))
                + (repeated ? at.atZone(zone).format(DateTimeFormatter.ofPattern(" xxx", Locale.ROOT)) : "")
                + (repeated || !zone.equals(groupZone) ? " " + zone.getId() : "")
                + (weekly ? " " + PlanParser.WEEKLY : "");
    }
}
