package laststick.features.tournament;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import laststick.features.settings.Zones;
import laststick.features.tournament.TimePart.Clock;
import laststick.features.tournament.TimePart.Date;
import laststick.features.tournament.TimePart.DayOfMonth;
import laststick.features.tournament.TimePart.Mark;
import laststick.features.tournament.TimePart.Wait;
import laststick.features.tournament.TimePart.Weekday;
import laststick.runtime.text.Vocabulary;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a text into the parts of a time, in one language and in every way that uses all of it. It never chooses: {@code 03/04}
 * comes out as two dates, and {@code 2h} as a wait and as an hour. The order of the parts is not kept, so it cannot matter.
 */
final class TimeScanner {
    private static final String ORDINAL = "(?:st|nd|rd|th|o|-?го|-?е)";
    /** Every shape with a number starts with a digit or one of these, so the rest need not be tried. */
    private static final String LEADS_TO_A_NUMBER =
            "\\+|NUMBERS|MONTHS|DATE|ONE|IN|MONDAY|TUESDAY|WEDNESDAY|THURSDAY|FRIDAY|SATURDAY|SUNDAY";

    private static final List<ChronoUnit> UNITS =
            List.of(ChronoUnit.SECONDS, ChronoUnit.MINUTES, ChronoUnit.HOURS, ChronoUnit.DAYS, ChronoUnit.WEEKS);

    /** What the text means from the current place up to {@code end}. */
    private record Piece(int end, List<? extends TimePart> parts) {}

    private final TimeWords words;
    private final String text;
    private final LocalDate today;
    private final int at;
    private final List<Piece> pieces = new ArrayList<>();

    private TimeScanner(TimeWords words, String text, LocalDate today, int at) {
        this.words = words;
        this.text = text;
        this.today = today;
        this.at = at;
    }

    /** Folds what was typed, and drops the punctuation that means nothing. */
    static String tidy(String typed) {
        return Vocabulary.fold(typed)
                .replaceAll("[−–—]", "-")
                .replace('’', '\'')
                .replaceAll("(?<=[nsi]tag|woch)(?=abend|nacht|(?:vor|nach)?mittag)", " ")
                .replaceAll("(?<=-\\d\\d)t(\\d\\d:\\d\\d(?::00)?)", " $1 ")
                .replaceAll("(?<=\\d) ?z$", " utc")
                .replaceAll("(utc|gmt|msk|мск) ?([-+]) ?(?=\\d)", "$1$2")
                .replaceAll("[()\\[\\]!?;|·~]|(?<!\\d),|,(?!\\d\\d? ?\\p{L})|(?<=^| )-(?= |$)|:(?= |$)", " ")
                .replaceAll("(?<=\\p{L}\\.)(?=\\d)", " ")
                .replaceAll(" +", " ")
                .strip();
    }

    /** @param text made {@link #tidy} */
    static Set<Set<TimePart>> scan(TimeWords words, String text, LocalDate today) {
        TreeMap<Integer, Set<Set<TimePart>>> reached = new TreeMap<>(Map.of(0, Set.of(Set.of())));
        while (!reached.isEmpty() && reached.firstKey() < text.length()) {
            Map.Entry<Integer, Set<Set<TimePart>>> here = reached.pollFirstEntry();
            for (Piece piece : new TimeScanner(words, text, today, here.getKey()).pieces()) {
                for (Set<TimePart> earlier : here.getValue()) {
                    Set<TimePart> parts = new HashSet<>(earlier);
                    parts.addAll(piece.parts());
                    boolean again = piece.parts().stream()
                            .anyMatch(
                                    part -> (part instanceof Clock || part instanceof Wait) && earlier.contains(part));
                    if (!again && parts.stream().map(TimePart::slot).distinct().count() == parts.size()) {
                        reached.computeIfAbsent(piece.end(), end -> new HashSet<>())
                                .add(parts);
                    }
                }
            }
        }
        return reached.getOrDefault(text.length(), Set.of());
    }

    private List<Piece> pieces() {
        if (text.charAt(at) == ' '
                || text.startsWith(". ", at)
                || text.substring(at).equals(".")) {
            return List.of(new Piece(at + 1, List.of()));
        }
        // The longest phrase alone counts, or "de la mañana" would be tomorrow too.
        on("PHRASES", found -> words.meaning(found.group()));
        on("EVERY WEEKS", found -> List.of(Mark.EVERY));
        if (Character.isDigit(text.charAt(at)) || matcher(LEADS_TO_A_NUMBER).lookingAt()) {
            clocks();
            dates();
            waits();
        }
        zones();
        return pieces;
    }

    private void clocks() {
        on("(\\d\\d?|NUMBERS)(?:[:.]?([0-5]\\d))?(?: ?OCLOCK)? ?([ap])\\.? ?m", found -> {
            int hour = words.number(found.group(1));
            boolean late = found.group(3).equals("p");
            return hour > (late ? 23 : 12) || (late && hour == 0)
                    ? null
                    : List.of(Clock.exactly(hour % 12 + (late ? 12 : 0), number(found, 2)));
        });
        on("(\\d\\d?)[:h]([0-5]\\d)(?::00|min)?(?: ?OCLOCK)?", found -> clock(found, true, false));
        on("(\\d\\d?)\\.([0-5]\\d) ?OCLOCK", found -> clock(found, true, false));
        on("(\\d\\d?)\\.([0-5]\\d)", found -> isComingDate(found) ? null : clock(found, true, false));
        on("(1[3-9]|2[0-3])[- ](00|15|30|45)", found -> clock(found, true, false));
        on("(\\d\\d)(00|15|30|45)", found -> clock(found, true, true));
        on("(\\d\\d)(00|15|30|45) ?(?:OCLOCK|h|hrs)", found -> clock(found, true, false));
        on("(\\d\\d?)() ?h", found -> clock(found, true, false));
        on("(\\d\\d?|NUMBERS) ?(?!h\\b)OCLOCK(?: ([0-5]\\d))?", found -> clock(found, false, false));
        on("(\\d\\d?|NUMBERS)()", found -> clock(found, false, true));
    }

    /** @param digital whether it is written as a 24-hour clock would show it, if the hour has two digits */
    private @Nullable List<Clock> clock(MatchResult found, boolean digital, boolean bare) {
        int hour = words.number(found.group(1));
        int minute = number(found, 2);
        List<Integer> possible = hour == 0 || hour > 12 ? List.of(hour) : List.of(hour % 12, hour % 12 + 12);
        boolean sure = found.group(1).startsWith("0") || (digital && hour >= 10);
        return hour * 60 + minute > 24 * 60
                ? null
                : List.of(new Clock(sure ? List.of(hour) : possible, possible, minute, bare));
    }

    /** On 1 March, "friday 05.03" lacks its hour. It is not three minutes past five. */
    private boolean isComingDate(MatchResult found) {
        return today.datesUntil(today.plusDays(PlanParser.FURTHEST.toDays() + 1))
                .anyMatch(day -> day.getDayOfMonth() == number(found, 1) && day.getMonthValue() == number(found, 2));
    }

    private void dates() {
        on("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)", found -> date(number(found, 3), number(found, 2), found.group(1)));
        on(
                "(\\d\\d?)[./](\\d\\d?)(?:[./](\\d{4}|\\d\\d))?",
                found -> date(number(found, 1), number(found, 2), found.group(3)));
        on(
                "(\\d\\d?)/(\\d\\d?)(?:/(\\d{4}|\\d\\d))?",
                found -> date(number(found, 2), number(found, 1), found.group(3)));
        for (String year : List.of("()", " (?:FILLER )?(20\\d\\d)")) {
            on(
                    "(\\d\\d?)(?:" + ORDINAL + "|\\.)? ?(?:(?:of|de) )?(MONTHS)" + year,
                    found -> date(number(found, 1), words.month(found.group(2)), found.group(3)));
            on(
                    "(MONTHS) ?(\\d\\d?)" + ORDINAL + "?" + year,
                    found -> date(number(found, 2), words.month(found.group(1)), found.group(3)));
        }
        on("DATE (\\d\\d?)", found -> List.of(new DayOfMonth(number(found, 1))));
        on("(\\d\\d?)" + ORDINAL + "? числа", found -> List.of(new DayOfMonth(number(found, 1))));
        on("(\\d\\d?)" + ORDINAL, found -> List.of(new DayOfMonth(number(found, 1))));
        for (DayOfWeek day : DayOfWeek.values()) {
            on(day + " (\\d\\d?)", found -> List.of(new Weekday(day), new DayOfMonth(number(found, 1))));
        }
    }

    private static List<Date> date(int day, int month, @Nullable String year) {
        return List.of(new Date(
                MonthDay.of(Month.of(month), day),
                year == null || year.isEmpty() ? null : Integer.valueOf(year.length() == 2 ? "20" + year : year)));
    }

    private void waits() {
        on("^\\+(?=\\d)", found -> List.of(Mark.IN));
        on(
                "(\\d{1,3}) ?HOURS ?([0-5]\\d)",
                found -> List.of(
                        new Wait(number(found, 1), ChronoUnit.HOURS), new Wait(number(found, 2), ChronoUnit.MINUTES)));
        for (ChronoUnit unit : UNITS) {
            on(
                    "(\\d{1,7}(?:[.,]\\d\\d?)?) ?" + unit.name(),
                    found -> List.of(new Wait(Double.parseDouble(found.group(1).replace(',', '.')), unit)));
            on("(NUMBERS) " + unit.name(), found -> List.of(new Wait(words.number(found.group(1)), unit)));
            on("ONE " + unit.name(), found -> List.of(new Wait(1, unit)));
            on("IN " + unit.name(), found -> List.of(Mark.IN, new Wait(1, unit)));
        }
    }

    private void zones() {
        // The dash in "7-9pm" starts no offset.
        if (text.charAt(at) == '-' && at > 0 && text.charAt(at - 1) != ' ') {
            return;
        }
        int end = at;
        for (int count = 0; count < Zones.MOST_WORDS && end < text.length(); count++) {
            int space = text.indexOf(' ', end + 1);
            end = space < 0 ? text.length() : space;
            String name = text.substring(at, end);
            List<ZoneId> zones = Zones.findAmongWords(name);
            if (!zones.isEmpty() && (at == 0 || !Character.isLetter(text.charAt(at - 1)))) {
                boolean offset = name.matches(".*[-+]\\d.*");
                pieces.add(new Piece(
                        end,
                        List.of(
                                offset
                                        ? new TimePart.Offset(
                                                zones.get(0).getRules().getOffset(today.atStartOfDay()))
                                        : new TimePart.Zone(zones))));
            }
        }
    }

    /** @param meaning gives null where the shape fits but its numbers do not */
    private void on(String shape, Function<MatchResult, @Nullable List<? extends TimePart>> meaning) {
        Matcher matcher = matcher(shape);
        try {
            List<? extends TimePart> parts = matcher.lookingAt() ? meaning.apply(matcher) : null;
            if (parts != null) {
                pieces.add(new Piece(matcher.end(), parts));
            }
        } catch (DateTimeException noSuchDay) {
            // Such as 30 February. Another shape may still fit.
        }
    }

    private Matcher matcher(String shape) {
        return words.pattern(shape)
                .matcher(text)
                .region(at, text.length())
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
    }

    private static int number(MatchResult found, int group) {
        String digits = found.group(group);
        return digits == null || digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }
}
