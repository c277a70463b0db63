package laststick.features.lobby;

import java.util.List;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;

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

    static String pack(ResolvedOptions options) {
        StringBuilder packed = new StringBuilder();
        ORDER.forEach(option -> packed.append(option.choices().indexOf(options.get(option))));
        packed.append(DOT);
        options.fixedRows()
                .ifPresent(rows -> rows.counts().forEach(count -> packed.append(Character.forDigit(count, RADIX))));
        return packed.toString();
    }

    /** Reads what {@link #pack} wrote, and nothing else. */
    static PartialOptions unpack(String packed) {
        int dot = packed.indexOf(DOT);
        PartialOptions choices = PartialOptions.NONE;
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
