package laststick.features.owner;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.Names;
import org.jspecify.annotations.Nullable;

/**
 * What follows {@code /owner notice}. Only {@code for=} gives a length of time, since "Down at 20:00 for 2h" is all notice.
 *
 * @param time as it was typed after {@code for=}, if anything was
 */
record TypedNotice(String words, @Nullable String time) {
    static final Duration LONGEST_TIME = Duration.ofDays(30);

    private static final String UNIT = "m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?";
    private static final Pattern FOR = Pattern.compile("(?i)(?:^| )for ?= ?(\\d+ (?:" + UNIT + ")(?= |$)|\\S*)");
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}) ?(" + UNIT + ")[,.:]?");
    private static final Pattern CLEARS = Pattern.compile("(?i)(clear|off|none|remove|delete)\\.?");
    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}\\p{Cn}]");

    static TypedNotice parse(String typed) {
        String line = Names.oneLine(typed);
        Matcher time = FOR.matcher(line);
        return time.find()
                ? new TypedNotice((line.substring(0, time.start()) + line.substring(time.end())).strip(), time.group(1))
                : new TypedNotice(line, null);
    }

    /** Reads {@code 90m}, {@code 2h} or {@code 3 days}. It is empty for no time at all, and for too long a one. */
    static Optional<Duration> duration(String time) {
        Matcher parts = TIME.matcher(time.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        Duration unit = switch (parts.group(2).charAt(0)) {
            case 'm' -> Duration.ofMinutes(1);
            case 'h' -> Duration.ofHours(1);
            case 'd' -> Duration.ofDays(1);
            default -> Duration.ofDays(7);
        };
        return Optional.of(unit.multipliedBy(Integer.parseInt(parts.group(1))))
                .filter(length -> !length.isZero() && length.compareTo(LONGEST_TIME) <= 0);
    }

    boolean hasWords() {
        return VISIBLE.matcher(words).find();
    }

    boolean clears() {
        return CLEARS.matcher(words).matches();
    }

    int length() {
        return words.codePointCount(0, words.length());
    }
}
