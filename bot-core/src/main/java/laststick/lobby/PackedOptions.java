package laststick.lobby;

import java.util.List;
import laststick.nim.Rows;
import laststick.options.Choices;
import laststick.options.Option;
import laststick.options.Options;

/**
 * Options in a few characters, for a button: a digit for each option's value, a dot, and a character for each row. It is on
 * posted buttons, so new options and new values go after the old ones.
 */
final class PackedOptions {
    private static final List<Option> ORDER = List.of(
            Option.LAST, Option.BOARDS, Option.TAKE, Option.PASS, Option.FUSE, Option.TAPS, Option.STARTS, Option.DUEL);
    private static final int RADIX = Character.MAX_RADIX;
    private static final char DOT = '.';

    private PackedOptions() {}

    static String pack(Options options) {
        StringBuilder packed = new StringBuilder();
        ORDER.forEach(option -> packed.append(option.choices().indexOf(options.get(option))));
        packed.append(DOT);
        options.fixedRows()
                .ifPresent(rows -> rows.counts().forEach(count -> packed.append(Character.forDigit(count, RADIX))));
        return packed.toString();
    }

    /** Reads what {@link #pack} wrote, and nothing else. */
    static Choices unpack(String packed) {
        int dot = packed.indexOf(DOT);
        Choices choices = Choices.NONE;
        for (int i = 0; i < dot; i++) {
            choices = choices.with(ORDER.get(i), ORDER.get(i).choices().get(packed.charAt(i) - '0'));
        }
        Rows rows = new Rows(packed.substring(dot + 1)
                .chars()
                .mapToObj(digit -> Character.digit(digit, RADIX))
                .toList());
        return choices.with(
                Option.ROWS, rows.size() == 0 ? "random" : rows.equals(Rows.CLASSIC) ? "classic" : rows.toString());
    }
}
