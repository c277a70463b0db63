package laststick.platform;

import java.text.Bidi;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes whatever people call themselves fit on one line of a card. */
public final class Names {
    private static final int LONGEST = 20;
    private static final int LONGEST_IN_CHARS = 64;
    private static final String NAMELESS = "🙂";

    private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}\\u115F\\u1160\\u2800\\u3164\\uFFA0]+");
    // The joiners and the tag characters stay: emoji and several scripts are spelled with them.
    private static final Pattern HIDDEN = Pattern.compile("[\\p{Cf}\\p{Cs}&&[^\\u200C\\u200D\\x{E0020}-\\x{E007F}]]");
    private static final Pattern PILED_MARKS = Pattern.compile("(\\p{M}{3})\\p{M}+");
    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}\\p{Cn}]");
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private static final String VISITORS_MARK = "👤 ";
    private static final Pattern VISITORS = Pattern.compile(VISITORS_MARK + "(.+) \\(\\p{L}+\\)");

    private Names() {}

    /** A name that anyone could have typed, marked at both ends, since a narrow place cuts off the word. */
    public static String ofVisitor(String typed, String word) {
        return VISITORS_MARK + clean(typed) + " (" + word + ")";
    }

    /** A visitor's name without its marks. */
    public static String givenBy(String visitor) {
        return VISITORS.matcher(visitor).replaceFirst("$1");
    }

    static boolean isVisitors(String name) {
        return VISITORS.matcher(name).matches();
    }

    /** The words on one line, without the characters that hide or reorder text. */
    public static String oneLine(String raw) {
        String line =
                GAPS.matcher(HIDDEN.matcher(raw).replaceAll("")).replaceAll(" ").strip();
        return PILED_MARKS.matcher(line).replaceAll("$1");
    }

    /** A name as an adapter has written it, kept from turning the score beside it around if it runs right to left. */
    public static String isolated(String name, String written) {
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length())
                ? (char) 0x2068 + written + (char) 0x2069
                : written;
    }

    static String clean(String raw) {
        String name = shortened(oneLine(raw));
        return VISIBLE.matcher(name).find() ? name : NAMELESS;
    }

    private static String shortened(String name) {
        if (name.length() <= LONGEST) {
            return name;
        }
        int[] ends = CHARACTER
                .matcher(name)
                .results()
                .limit(LONGEST + 1L)
                .mapToInt(MatchResult::end)
                .toArray();
        // The ellipsis takes the place of the last character that would have fitted.
        return Text.shorten(
                name, Math.min(LONGEST_IN_CHARS, ends.length > LONGEST ? ends[LONGEST - 2] + 1 : name.length()));
    }
}
