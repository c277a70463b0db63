package laststick.rules.options;

import java.util.Map;
import laststick.rules.nim.Rows;

/** What came of reading options. */
public sealed interface Parsed {

    /**
     * Every word had one meaning.
     *
     * @param others the values given for the caller's own keys, in lower case
     */
    record Understood(PartialOptions choices, Map<String, String> others) implements Parsed {}

    /** Why there are no options. A quoted word is short and free of control characters. */
    sealed interface Problem extends Parsed {}

    record UnknownWord(String word) implements Problem {}

    /** The word is empty if the key came without a value. */
    record BadValue(Option option, String word) implements Problem {}

    record Conflict(Option option, String first, String second) implements Problem {}

    /** A row is longer than a line of buttons, and takes are not capped. */
    record NeedsCap(Rows rows) implements Problem {}

    /** With up to three a turn there are so few moves that a guess would win a race too often. */
    record CappedDuel() implements Problem {}

    record TooLong(int limit) implements Problem {}
}
