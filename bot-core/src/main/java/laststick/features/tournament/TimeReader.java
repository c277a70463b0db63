package laststick.features.tournament;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.features.tournament.TimePart.Clock;
import laststick.features.tournament.TimePart.Date;
import laststick.features.tournament.TimePart.DayOfMonth;
import laststick.features.tournament.TimePart.DayPart;
import laststick.features.tournament.TimePart.DaysAhead;
import laststick.features.tournament.TimePart.Fraction;
import laststick.features.tournament.TimePart.Mark;
import laststick.features.tournament.TimePart.Offset;
import laststick.features.tournament.TimePart.Wait;
import laststick.features.tournament.TimePart.Weekday;
import laststick.features.tournament.TimePart.Zone;

/**
 * Finds every start that a text can mean, such as {@code in 1h30}, {@code every friday at 7pm} or {@code 5 March 19:00 CET}.
 * It never picks the likelier of two. {@code DateTimeFormatter} wants one fixed order, and knows no "tomorrow".
 */
final class TimeReader {
    /** Until this hour, someone who is still up may call the day that has begun "tomorrow". */
    private static final int STILL_UP_UNTIL = 4;

    private static final int NIGHT_UNTIL = 8;
    private static final Pattern DISCORD_TIMESTAMP = Pattern.compile("<t:(\\d{1,11})(?::[a-z])?>");

    /**
     * @param dated whether the text says which day it is, or how long to wait
     * @param loose whether it is put as in speech, where "today at 7" or "tonight at 1" cannot mean an hour that has passed
     */
    record Reading(Schedule schedule, boolean dated, boolean loose) {}

    private final Set<TimePart> parts;
    private final ZonedDateTime groupNow;

    private TimeReader(Set<TimePart> parts, ZonedDateTime groupNow) {
        this.parts = parts;
        this.groupNow = groupNow;
    }

    /**
     * The readings in the person's own language, or else in the others, earliest first. They may have passed.
     *
     * @param weekly whether it is known to repeat
     */
    static List<Reading> read(String typed, TimeWords own, ZonedDateTime now, boolean weekly) {
        String text = TimeScanner.tidy(typed);
        Matcher stamp = DISCORD_TIMESTAMP.matcher(text);
        if (stamp.matches()) {
            Instant at = Instant.ofEpochSecond(Long.parseLong(stamp.group(1)));
            return List.of(new Reading(Schedule.at(at.atZone(now.getZone())).repeating(weekly), true, false));
        }
        List<Reading> found = readIn(own, text, now, weekly);
        if (found.isEmpty()) {
            found = TimeWords.all().stream()
                    .filter(other -> !other.equals(own))
                    .flatMap(other -> readIn(other, text, now, weekly).stream())
                    .toList();
        }
        boolean anyToCome = found.stream().anyMatch(reading -> isToCome(reading, now));
        // Two zones that agree today may part in a later week.
        Set<Object> seen = new HashSet<>();
        return found.stream()
                .filter(reading -> !anyToCome || !reading.loose() || isToCome(reading, now))
                .filter(reading -> seen.add(List.of(
                        reading.schedule().at(),
                        reading.schedule().weekly() ? reading.schedule().zone().getRules() : "")))
                .sorted(Comparator.comparing(reading -> reading.schedule().at()))
                .toList();
    }

    private static boolean isToCome(Reading reading, ZonedDateTime now) {
        return reading.schedule().at().isAfter(now.toInstant());
    }

    private static List<Reading> readIn(TimeWords words, String text, ZonedDateTime now, boolean weekly) {
        List<Reading> waits = new ArrayList<>();
        List<Reading> clocks = new ArrayList<>();
        Set<TimePart> said = new HashSet<>();
        for (Set<TimePart> parts : TimeScanner.scan(words, text, now.toLocalDate())) {
            said.addAll(parts);
            TimeReader reader = new TimeReader(parts, now);
            boolean onTheClock = reader.has(Clock.class);
            reader.zones()
                    .map(now::withZoneSameInstant)
                    .flatMap(there -> onTheClock ? reader.onTheClock(there) : reader.afterWait(there).stream())
                    .map(time -> Schedule.at(time).repeating(weekly || parts.contains(Mark.EVERY)))
                    .forEach(start ->
                            (onTheClock ? clocks : waits).add(new Reading(start, reader.isDated(), reader.isLoose())));
        }
        // By itself, 2h is a wait in English and 19h an hour in Portuguese. The other way round, each can be either.
        if (!waits.isEmpty() && !clocks.isEmpty() && !said.contains(Mark.FILLER)) {
            boolean likeAWait = said.contains(Mark.IN)
                    || waits.get(0).schedule().at().isBefore(now.plusHours(13).toInstant());
            if (likeAWait != words.tellsTimeInHours() && !text.matches("\\d{4}.*")) {
                return likeAWait ? waits : clocks;
            }
        }
        clocks.addAll(waits);
        return clocks;
    }

    private Stream<ZoneId> zones() {
        return one(Zone.class)
                .map(named -> named.zones().stream())
                .orElseGet(() -> Stream.of(one(Offset.class)
                        .map(fixed -> ZoneId.ofOffset("UTC", fixed.offset()))
                        .orElse(groupNow.getZone())));
    }

    private Optional<ZonedDateTime> afterWait(ZonedDateTime now) {
        int fraction = one(Fraction.class).map(Fraction::minutes).orElse(0);
        boolean fits = parts.stream()
                .allMatch(part -> part instanceof Wait
                        || part == Mark.IN
                        || (parts.contains(Mark.IN)
                                && (part == Mark.FILLER || part == Mark.EVERY || part instanceof Zone))
                        || (part instanceof Fraction
                                && fraction > 0
                                && all(Wait.class).allMatch(wait -> wait.unit() == ChronoUnit.HOURS)));
        Duration exact = all(Wait.class)
                .filter(wait -> !isWholeDays(wait))
                .map(wait -> Duration.ofSeconds(
                        Math.round(wait.count() * wait.unit().getDuration().toSeconds())))
                .reduce(Duration.ofMinutes(fraction), Duration::plus);
        ZonedDateTime start = now.plusDays(daysToWait()).plus(exact);
        return Optional.of(start).filter(time -> fits && has(Wait.class) && time.isAfter(now));
    }

    private long daysToWait() {
        return all(Wait.class)
                .filter(TimeReader::isWholeDays)
                .mapToLong(wait ->
                        Math.round(wait.count()) * wait.unit().getDuration().toDays())
                .sum();
    }

    private static boolean isWholeDays(Wait wait) {
        return wait.unit().isDateBased() && wait.count() % 1 == 0;
    }

    private Stream<ZonedDateTime> onTheClock(ZonedDateTime now) {
        Clock clock = one(Clock.class).orElseThrow();
        boolean fits = has(Wait.class) == parts.contains(Mark.IN)
                && all(Wait.class).allMatch(TimeReader::isWholeDays)
                && !(clock.bare() && parts.size() == 1)
                && !(has(Fraction.class) && clock.minute() != 0)
                && (has(Weekday.class) || !(parts.contains(Mark.NEXT) || parts.contains(Mark.NEXTWEEK)))
                && (isDated() || !parts.contains(Mark.EVERY));
        if (!fits) {
            return Stream.empty();
        }
        int minutes =
                clock.minute() + one(Fraction.class).map(Fraction::minutes).orElse(0);
        return (has(DayPart.class) ? clock.possible() : clock.usual())
                .stream()
                        .flatMap(hour -> onItsDays(now, hour * 60 + minutes))
                        .flatMap(local -> inZone(local, now.getZone()))
                        .filter(time -> all(Offset.class)
                                .allMatch(fixed -> fixed.offset().equals(time.getOffset())));
    }

    private Stream<LocalDateTime> onItsDays(ZonedDateTime now, int minuteOfDay) {
        LocalTime time = LocalTime.MIDNIGHT.plusMinutes(minuteOfDay);
        if (!all(DayPart.class).allMatch(part -> part.holds(time))) {
            return Stream.empty();
        }
        // 24:00 ends its day. "Friday at 2 at night" is early on Friday to some, and the night after it to others.
        boolean smallHour = time.getHour() < NIGHT_UNTIL && all(DayPart.class).anyMatch(DayPart::isDark);
        List<Integer> shifts =
                minuteOfDay >= 24 * 60 ? List.of(1) : smallHour && isDated() ? List.of(0, 1) : List.of(0);
        return shifts.stream()
                .flatMap(shift ->
                        days(now, time, shift).map(day -> day.plusDays(shift).atTime(time)));
    }

    /** The days that fit all that was said of the day. */
    private Stream<LocalDate> days(ZonedDateTime now, LocalTime time, int shift) {
        LocalDate today = now.toLocalDate();
        LocalDate first =
                today.plusDays(time.isAfter(now.toLocalTime()) ? 0 : 1).minusDays(shift);
        List<List<LocalDate>> said = new ArrayList<>();
        one(Date.class).ifPresent(date -> said.add(dated(date, today)));
        one(DaysAhead.class).ifPresent(ahead -> said.add(ahead(ahead.days(), now)));
        if (has(Wait.class)) {
            said.add(List.of(today.plusDays(daysToWait())));
        }
        one(DayOfMonth.class)
                .ifPresent(wanted -> said.add(today.datesUntil(today.plusMonths(2))
                        .filter(day -> day.getDayOfMonth() == wanted.day())
                        .limit(1)
                        .toList()));
        Optional<DayOfWeek> weekday = one(Weekday.class).map(Weekday::day);
        if (said.isEmpty()) {
            return weekday.map(day -> weekdays(day, today, first))
                    .orElseGet(() -> Stream.of(parts.contains(Mark.THIS) ? today : first));
        }
        return said.get(0).stream()
                .filter(day -> said.stream().allMatch(days -> days.contains(day)))
                .filter(day -> weekday.orElse(day.getDayOfWeek()) == day.getDayOfWeek());
    }

    private static List<LocalDate> dated(Date date, LocalDate today) {
        boolean gone = date.day().getMonth().compareTo(today.getMonth()) < 0;
        int year = date.year() != null ? date.year() : today.getYear() + (gone ? 1 : 0);
        return date.day().isValidYear(year) ? List.of(date.day().atYear(year)) : List.of();
    }

    /** With another zone named, "today" may be that zone's or the group's. UTC is what a group has that never chose one. */
    private List<LocalDate> ahead(int days, ZonedDateTime now) {
        return Stream.of(
                        now,
                        groupNow.getZone().getId().equals("UTC") ? now : groupNow,
                        days > 0 ? now.minusHours(STILL_UP_UNTIL) : now)
                .map(from -> from.toLocalDate().plusDays(days))
                .distinct()
                .toList();
    }

    private Stream<LocalDate> weekdays(DayOfWeek day, LocalDate today, LocalDate first) {
        LocalDate inNextWeek = today.with(day).plusWeeks(1);
        if (parts.contains(Mark.NEXTWEEK)) {
            // Where weeks start on Sunday, one has just begun.
            return today.getDayOfWeek() == DayOfWeek.SUNDAY && day != DayOfWeek.SUNDAY
                    ? Stream.of(inNextWeek, inNextWeek.plusWeeks(1))
                    : Stream.of(inNextWeek);
        }
        // On a Monday, "next Friday" is four days off to some and eleven to others.
        return parts.contains(Mark.NEXT)
                ? Stream.of(today.with(TemporalAdjusters.next(day)), inNextWeek)
                : Stream.of(first.with(TemporalAdjusters.nextOrSame(day)));
    }

    /** An hour that the clocks skip or repeat has two readings: by the old time, and by the new. */
    private static Stream<ZonedDateTime> inZone(LocalDateTime local, ZoneId zone) {
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        return change == null
                ? Stream.of(local.atZone(zone))
                : Stream.of(change.getOffsetBefore(), change.getOffsetAfter())
                        .map(offset -> local.toInstant(offset).atZone(zone));
    }

    private boolean isLoose() {
        return has(DayPart.class) || all(Clock.class).anyMatch(Clock::bare);
    }

    private boolean isDated() {
        return parts.contains(Mark.THIS)
                || Stream.of(Weekday.class, Date.class, DaysAhead.class, DayOfMonth.class, Wait.class)
                        .anyMatch(this::has);
    }

    private boolean has(Class<? extends TimePart> kind) {
        return parts.stream().anyMatch(kind::isInstance);
    }

    private <T extends TimePart> Optional<T> one(Class<T> kind) {
        return all(kind).findFirst();
    }

    private <T extends TimePart> Stream<T> all(Class<T> kind) {
        return parts.stream().filter(kind::isInstance).map(kind::cast);
    }
}
