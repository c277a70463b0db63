package laststick.features.settings;

import java.util.ArrayList;
import java.util.List;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.nim.Level;
import laststick.rules.options.Option;
import laststick.rules.options.ResolvedOptions;
import laststick.runtime.text.Words;

/** Options in words, for headings and labels. */
public final class RuleWords {
    public static final String DOT = " · ";

    private RuleWords() {}

    /**
     * The two lines that name the rules. The second lists those not at their default, and is left out if there are none.
     *
     * @param opener who is meant by {@code starts=me}
     * @param suffix ends the first line
     * @param remarks end the second
     */
    public static Text heading(Words words, ResolvedOptions options, Text opener, String suffix, List<Text> remarks) {
        String title = of(words, options, Option.LAST) + DOT + of(words, options, Option.BOARDS) + suffix;
        List<Text> others = new ArrayList<>();
        for (Option option : List.of(Option.DUEL, Option.ROWS, Option.TAKE, Option.PASS, Option.FUSE, Option.TAPS)) {
            if (!options.isDefault(option) && options.applies(option)) {
                others.add(Text.of(of(words, options, option)));
            }
        }
        if (!options.coinFlip() && options.applies(Option.STARTS)) {
            others.add(words.text("heading.starts." + options.get(Option.STARTS), opener));
        }
        others.addAll(remarks);
        return Text.lines(Text.of(new Span.Bold(title)), Text.join(DOT, others));
    }

    public static Text heading(Words words, ResolvedOptions options, Text opener) {
        return heading(words, options, opener, "", List.of());
    }

    /** The rules that matter in a position to solve, whose board shows the rest. */
    public static String ofPosition(Words words, ResolvedOptions options) {
        String last = of(words, options, Option.LAST);
        return options.isDefault(Option.TAKE) ? last : last + DOT + of(words, options, Option.TAKE);
    }

    public static String level(Words words, Level level) {
        return words.plain("level." + level.code());
    }

    static String of(Words words, ResolvedOptions options, Option option) {
        String value = options.get(option);
        String label = words.plain(option.labelKey(value), value);
        return option == Option.LEVEL ? words.plain("rule.level", label) : label;
    }

    public static String oneLine(Text text) {
        return text.plain().replace("\n", DOT);
    }
}
