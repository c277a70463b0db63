package laststick.chat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes whatever people call themselves fit on one line of a card. */
final class Names {
    private static final int LONGEST = 20;
    private static final int LONGEST_IN_CHARS = 64;
    private static final String NAMELESS = "🙂";

    private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}\\u115F\\u1160\\u2800\\u3164\\uFFA0]+");
    // The joiners and the tag characters stay: emoji and several scripts are spelled with them.
    private static final Pattern HIDDEN = Pattern.compile("[\\p{Cf}\\p{Cs}&&[^\\u200C\\u200D\\x{E0020}-\\x{E007F}]]");
    private static final Pattern PILED_MARKS = Pattern.compile("(\\p{M}{3})\\p{M}+");
    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}\\p{Cn}]");
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private Names() {}

    static String clean(String raw) {
        String name = HIDDEN.matcher(raw).replaceAll("");
        name = GAPS.matcher(name).replaceAll(" ").strip();
        name = shortened(PILED_MARKS.matcher(name).replaceAll("$1"));
        return VISIBLE.matcher(name).find() ? name : NAMELESS;
    }

    /** Cuts between whole characters, since a platform refuses half an emoji. */
    private static String shortened(String name) {
        if (name.length() <= LONGEST) {
            return name;
        }
        Matcher character = CHARACTER.matcher(name);
        int cut = 0;
        for (int count = 1; character.find(); count++) {
            if (count > LONGEST || character.end() > LONGEST_IN_CHARS) {
                return name.substring(0, cut).strip() + "…";
            }
            if (count < LONGEST && character.end() < LONGEST_IN_CHARS) {
                cut = character.end();
            }
        }
        return name;
    }
}
