package laststick.features.settings;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import laststick.platform.Text;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.runtime.text.Words;

/** Says what is wrong with typed options, and what would be right. */
public final class Problems {
    private Problems() {}

    public static Text explain(Words words, Parsed.Problem problem) {
        if (problem instanceof Parsed.UnknownWord unknown) {
            return words.text("problem.unknown", unknown.word(), keys());
        }
        if (problem instanceof Parsed.BadValue bad) {
            Text allowed = bad.option() == Option.ROWS
                    ? words.text("problem.rows", Rows.MOST_ROWS, Rows.LONGEST)
                    : Text.of(bad.option().allowed());
            return badValue(words, bad.option().key(), bad.word(), allowed);
        }
        if (problem instanceof Parsed.Conflict conflict) {
            return words.text("problem.conflict", conflict.option().key(), conflict.first(), conflict.second());
        }
        if (problem instanceof Parsed.NeedsCap needsCap) {
            return words.text("problem.cap", needsCap.rows().toString(), Rows.LONGEST_UNCAPPED);
        }
        if (problem instanceof Parsed.CappedDuel) {
            return words.text("problem.duel");
        }
        return words.text("problem.long", ((Parsed.TooLong) problem).limit());
    }

    /** For a word that may have been a name, which is quoted in the case that it was typed in. */
    public static Text notAnOption(Words words, String typed, Parsed.UnknownWord unknown) {
        Matcher word = Pattern.compile(
                        unknown.word(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(typed);
        return words.text("problem.name", word.find() ? word.group() : unknown.word(), keys());
    }

    private static String keys() {
        return Arrays.stream(Option.values()).map(Option::key).collect(Collectors.joining(", "));
    }

    static Text badValue(Words words, String key, String word, Text allowed) {
        return word.isEmpty()
                ? words.text("problem.empty", key, allowed)
                : words.text("problem.value", key, word, allowed);
    }
}
