package laststick.terminal;

import java.io.IOException;
import org.jline.utils.NonBlockingReader;

/** What a keystroke means. JLine's key maps would need each sequence listed, where this skips any that it does not know. */
sealed interface Key {
    /** A terminal sends a key's whole sequence at once, so an escape that nothing follows for this long is the key. */
    long SEQUENCE_MILLIS = 40;

    record Typed(char character) implements Key {}

    enum Named implements Key {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ENTER,
        ESCAPE,
        BACKSPACE,
        PAGE_UP,
        PAGE_DOWN,
        QUIT,
        NONE
    }

    /** Gives {@link Named#NONE} if no key comes in time. */
    static Key read(NonBlockingReader reader, long millis) throws IOException {
        int first = reader.read(millis);
        return switch (first) {
            case NonBlockingReader.READ_EXPIRED -> Named.NONE;
            // Ctrl-C and Ctrl-D.
            case NonBlockingReader.EOF, 3, 4, 'q', 'Q' -> Named.QUIT;
            case '\r', '\n', ' ' -> Named.ENTER;
            case '\t' -> Named.RIGHT;
            case '\b', 127 -> Named.BACKSPACE;
            case 27 -> afterEscape(reader);
            default -> new Typed(Character.toLowerCase((char) first));
        };
    }

    private static Key afterEscape(NonBlockingReader reader) throws IOException {
        int next = reader.peek(SEQUENCE_MILLIS);
        if (next != '[' && next != 'O') {
            return Named.ESCAPE;
        }
        reader.read();
        int first = reader.read(SEQUENCE_MILLIS);
        int last = first;
        while (last >= ' ' && last < '@') {
            last = reader.read(SEQUENCE_MILLIS);
        }
        return switch (last) {
            case 'A' -> Named.UP;
            case 'B' -> Named.DOWN;
            case 'C' -> Named.RIGHT;
            // Z is Shift-Tab.
            case 'D', 'Z' -> Named.LEFT;
            case '~' -> first == '5' ? Named.PAGE_UP : first == '6' ? Named.PAGE_DOWN : Named.NONE;
            default -> Named.NONE;
        };
    }
}
