package laststick.features.tournament;

import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a typed start time says. */
sealed interface TimePart {
    /** Two different parts with one slot contradict each other. */
    default Object slot() {
        return this instanceof Enum<?> ? this : getClass();
    }

    enum Mark implements TimePart {
        IN,
        EVERY,
        THIS,
        NEXT,
        NEXTWEEK,
        FILLER
    }

    /** Each is wide, since it only has to tell an hour from the one twelve hours later. */
    enum DayPart implements TimePart {
        DAWN(0, 7),
        MORNING(0, 12),
        AFTERNOON(11, 21),
        EVENING(15, 24),
        NIGHT(17, 29);

        private final int first;
        private final int last;

        DayPart(int first, int last) {
            this.first = first;
            this.last = last;
        }

        boolean holds(LocalTime time) {
            return (time.getHour() >= first && time.getHour() <= last) || time.getHour() + 24 <= last;
        }

        /** Whether a small hour in it may be counted to the day before. */
        boolean isDark() {
            return this != MORNING && this != AFTERNOON;
        }
    }

    /**
     * A time of day.
     *
     * @param usual the hours that it means by itself
     * @param possible those that a part of the day can make it mean
     * @param bare whether it is only a number
     */
    record Clock(List<Integer> usual, List<Integer> possible, int minute, boolean bare) implements TimePart {
        static Clock exactly(int hour, int minute) {
            return new Clock(List.of(hour), List.of(hour), minute, false);
        }
    }

    /** As in "quarter to". */
    record Fraction(int minutes) implements TimePart {}

    record Weekday(DayOfWeek day) implements TimePart {}

    /** Today, tomorrow or the day after. */
    record DaysAhead(int days) implements TimePart {}

    record Date(MonthDay day, @Nullable Integer year) implements TimePart {}

    record DayOfMonth(int day) implements TimePart {}

    record Wait(double count, ChronoUnit unit) implements TimePart {
        @Override
        public Object slot() {
            return unit;
        }
    }

    /** Every zone that goes by the name. */
    record Zone(List<ZoneId> zones) implements TimePart {}

    record Offset(ZoneOffset offset) implements TimePart {}
}
