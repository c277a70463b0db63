package laststick.runtime.text;

import java.util.Locale;

/** How a language picks among the forms of a counted word. A language's file names its rule. ICU4J knows them all, but weighs 15 MB. */
enum Plural {
    /** One form for every number, as in Japanese or Turkish. */
    NONE(1),
    /** 1, then the rest, as in English, German and Spanish. */
    ONE_OTHER(2),
    /** 0 and 1, then the rest, as in Brazilian Portuguese and French. */
    ZERO_ONE_OTHER(2),
    /** 1, 21 and so on; 2 to 4, 22 to 24 and so on; then the rest, as in Russian and Ukrainian. */
    ONE_FEW_MANY(3);

    private final int forms;

    Plural(int forms) {
        this.forms = forms;
    }

    static Plural named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    int forms() {
        return forms;
    }

    int formOf(long number) {
        long count = Math.abs(number);
        return switch (this) {
            case NONE -> 0;
            case ONE_OTHER -> count == 1 ? 0 : 1;
            case ZERO_ONE_OTHER -> count <= 1 ? 0 : 1;
            case ONE_FEW_MANY -> {
                long last = count % 100 / 10 == 1 ? 0 : count % 10;
                yield last == 1 ? 0 : last >= 2 && last <= 4 ? 1 : 2;
            }
        };
    }
}
