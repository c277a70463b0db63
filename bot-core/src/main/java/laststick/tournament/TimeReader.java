package laststick.tournament;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import laststick.settings.Zones;
import org.jspecify.annotations.Nullable;

/**
 * Reads one start time in one language, such as {@code in 1h30}, {@code every friday at 7pm} or {@code 5 March 19:00 CET}.
 * It crosses out each part that it knows, and understands the text only if nothing is left. {@code DateTimeFormatter} wants
 * one fixed order, and knows no "tomorrow".
 */
final class TimeReader {
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "SECONDS", ChronoUnit.SECONDS,
            "MINUTES", ChronoUnit.MINUTES,
            "HOURS", ChronoUnit.HOURS,
            "DAYS", ChronoUnit.DAYS,
            "WEEKS", ChronoUnit.WEEKS);

    private final TimeWords words;
    private final ZonedDateTime now;
    private String rest;

    private TimeReader(TimeWords words, ZonedDateTime now, String text) {
        this.words = words;
        this.now = now;
        this.rest = text;
    }

    /** The text must be folded. The time may lie in the past, if its day was given as a date or as today. */
    static Optional<Schedule> read(TimeWords words, ZonedDateTime now, String text) {
        int last = text.lastIndexOf(' ');
        ZoneId named = last < 0 ? null : Zones.findShort(text.substring(last)).orElse(null);
        String time = named == null ? text : text.substring(0, last);
        try {
            return new TimeReader(words, named == null ? now : now.withZoneSameInstant(named), time)
                    .onTheClock()
                    .or(() -> new TimeReader(words, now, text).fromNow());
        } catch (DateTimeException noSuchDayOrHour) {
            return Optional.empty();
        }
    }

    private Optional<Schedule> fromNow() {
        boolean marked = take("IN") != null;
        Duration wait = take("HALF") == null ? Duration.ZERO : Duration.ofMinutes(30);
        MatchResult compact = take("(\\d{1,2})[h:]([0-5]\\d)");
        if (compact != null && marked) {
            wait = wait.plusHours(number(compact, 1)).plusMinutes(number(compact, 2));
        }
        for (Map.Entry<String, ChronoUnit> unit : UNITS.entrySet()) {
            MatchResult found = take("(\\d{1,5}(?:[.,]\\d{1,2})?) ?" + unit.getKey());
            double count = found != null
                    ? Double.parseDouble(found.group(1).replace(',', '.'))
                    : marked && take("(?:ONE )?" + unit.getKey()) != null ? 1 : 0;
            wait = wait.plusSeconds(
                    Math.round(count * unit.getValue().getDuration().toSeconds()));
        }
        return isUsedUp() && !wait.isZero() && (compact == null || marked)
                ? Optional.of(Schedule.at(now.plus(wait)))
                : Optional.empty();
    }

    private Optional<Schedule> onTheClock() {
        boolean weekly = take("EVERY(?: WEEKS)?") != null;
        boolean next = take("NEXT") != null;
        LocalDate date = date();
        DayOfWeek weekday = null;
        for (DayOfWeek day : DayOfWeek.values()) {
            if (weekday == null && take(day.name()) != null) {
                weekday = day;
            }
        }
        LocalTime time = clock();
        date = date == null ? nearDay() : date;
        if (time == null || !isUsedUp()) {
            return Optional.empty();
        }
        if (date != null) {
            return weekday == null || weekday == date.getDayOfWeek()
                    ? Optional.of(Schedule.at(date.atTime(time), now.getZone()).repeating(weekly))
                    : Optional.empty();
        }
        LocalDate first = now.toLocalDate().plusDays(next || !time.isAfter(now.toLocalTime()) ? 1 : 0);
        LocalDate day = weekday == null ? first : first.with(TemporalAdjusters.nextOrSame(weekday));
        return Optional.of(Schedule.at(day.atTime(time), now.getZone()).repeating(weekly));
    }

    /** {@code 3/5} is left alone, since it means different days in different countries. */
    private @Nullable LocalDate date() {
        MatchResult found = take("(\\d{4})-(\\d\\d?)-(\\d\\d?)t?");
        if (found != null) {
            return LocalDate.of(number(found, 1), number(found, 2), number(found, 3));
        }
        // With no other time beside it, 19.05 is the time.
        found = take("(\\d\\d?)\\.(\\d\\d?)(?:\\.(\\d{4})|\\.?(?= .*\\d))");
        if (found != null) {
            return date(number(found, 1), Month.of(number(found, 2)), found.group(3));
        }
        for (Month month : Month.values()) {
            found = take("(?<!:)(\\d\\d?)(?:st|nd|rd|th|\\.)? (?:FILLER )?" + month + "(?: (?:FILLER )?(\\d{4}))?");
            found = found != null ? found : take(month + " (\\d\\d?)(?:st|nd|rd|th)?(?: (\\d{4}))?(?= .*\\d)");
            if (found != null) {
                return date(number(found, 1), month, found.group(2));
            }
        }
        return null;
    }

    private LocalDate date(int day, Month month, @Nullable String year) {
        boolean gone = month.compareTo(now.getMonth()) < 0;
        return LocalDate.of(year != null ? Integer.parseInt(year) : now.getYear() + (gone ? 1 : 0), month, day);
    }

    private @Nullable LocalDate nearDay() {
        LocalDate today = now.toLocalDate();
        if (take("OVERMORROW") != null) {
            return today.plusDays(2);
        }
        if (take("TOMORROW") != null) {
            return today.plusDays(1);
        }
        return take("TODAY") != null ? today : null;
    }

    private @Nullable LocalTime clock() {
        if (take("NOON") != null) {
            return LocalTime.NOON;
        }
        boolean alone = rest.strip().matches("\\d+");
        MatchResult found = take("(\\d\\d?)(?:[:.h](\\d\\d)(?::00)?)?(?: ?(OCLOCK))?(?: ?(?:(AM)|(PM)))?");
        if (found == null || alone) {
            return null;
        }
        int hour = number(found, 1);
        boolean morning = found.group(4) != null;
        boolean evening =
                found.group(5) != null || words.pattern("PM").matcher(rest).find();
        if (evening && found.group(5) == null) {
            // "Tonight" names the day too, which is read later.
            rest = words.pattern("(?!TODAY)PM").matcher(rest).replaceFirst(" ");
        }
        // "Friday at 7" could be either half of the day.
        boolean unclear = hour <= 12 && !morning && !evening && found.group(2) == null && found.group(3) == null;
        if (unclear || (morning && hour > 12)) {
            return null;
        }
        return LocalTime.of(
                hour <= 12 && (morning || evening) ? hour % 12 + (evening ? 12 : 0) : hour,
                found.group(2) == null ? 0 : number(found, 2));
    }

    private boolean isUsedUp() {
        return words.pattern("FILLER").matcher(rest).replaceAll("").isBlank();
    }

    /** Crosses out the first occurrence of a {@link TimeWords#pattern}. */
    private @Nullable MatchResult take(String shape) {
        Matcher matcher = words.pattern(shape).matcher(rest);
        if (!matcher.find()) {
            return null;
        }
        MatchResult found = matcher.toMatchResult();
        rest = rest.substring(0, found.start()) + " " + rest.substring(found.end());
        return found;
    }

    private static int number(MatchResult found, int group) {
        return Integer.parseInt(found.group(group));
    }
}
