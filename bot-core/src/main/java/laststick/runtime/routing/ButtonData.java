package laststick.runtime.routing;

import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.Button;

/**
 * What a button sends back: {@code version:feature:id:step:action}, within 64 bytes. Posted buttons outlive releases, so
 * the meaning of each field is fixed for version 1. Read from a press, every field is untrusted.
 */
public record ButtonData(String feature, String id, int step, String action) {
    private static final String VERSION = "1";
    private static final int LONGEST = 64;
    private static final Pattern SHAPE = Pattern.compile(VERSION + ":([a-z]+):([\\w-]*):([0-9]{1,9}):([ -~]*)");

    public static Optional<ButtonData> parse(String data) {
        Matcher fields = SHAPE.matcher(data);
        if (data.length() > LONGEST || !fields.matches()) {
            return Optional.empty();
        }
        return Optional.of(
                new ButtonData(fields.group(1), fields.group(2), Integer.parseInt(fields.group(3)), fields.group(4)));
    }

    /** The start of the buttons of one card, which differ only in their action. */
    public static ButtonData of(String feature, String id, int step) {
        return new ButtonData(feature, id, step, "");
    }

    /** A step for a button that lapses: the minute in which it was made. */
    public static int minuteOf(Instant time) {
        return Math.toIntExact(time.getEpochSecond() / 60);
    }

    /** The time that a {@link #minuteOf} step stands for. */
    public Instant madeAt() {
        return Instant.ofEpochSecond(step * 60L);
    }

    public Button button(String label, String withAction) {
        String data = VERSION + ":" + feature + ":" + id + ":" + step + ":" + withAction;
        if (data.length() > LONGEST) {
            throw new IllegalArgumentException("Too long for a button: " + data);
        }
        return new Button(label, data, Button.Style.PLAIN);
    }
}
