package laststick.runtime.text;

import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.platform.Button;
import laststick.platform.ButtonRow;

/**
 * Works out which labels Telegram for Android would cut short on a phone that is 360 dp wide. The app shares a row out
 * equally, whatever the labels. A group leaves less room than a direct message, so every card is held to that.
 */
final class PhoneScreen {
    private static final double KEYBOARD = 360 - 67;
    private static final double GAP = 5;
    private static final double PADDING = 15;
    private static final double EMOJI = 20;

    /** The font's size, which no letter much exceeds. */
    private static final double UNLISTED = 15;

    private static final Pattern CHARACTER = Pattern.compile("\\X");

    /** Advances in Roboto Medium at 15 dp, rounded up to half a dp. An accent adds nothing. */
    private static final Map<String, Double> ADVANCES = Map.ofEntries(
            Map.entry(",", 3.5),
            Map.entry(" !:ijl", 4.0),
            Map.entry(".·›I", 4.5),
            Map.entry("-‹t", 5.0),
            Map.entry("fr", 5.5),
            Map.entry("/", 6.0),
            Map.entry("г", 6.5),
            Map.entry("?¿vyту", 7.5),
            Map.entry("ceksxzезсхэ", 8.0),
            Map.entry("−+0123456789abdEFghJLnopquГЕабкорчья", 8.5),
            Map.entry("Zвийлнп", 9.0),
            Map.entry("BKRSTXYБВЗТУХЬЯдцß", 9.5),
            Map.entry("ACDPUVАКРСЭъ", 10.0),
            Map.entry("GOQОЧ", 10.5),
            Map.entry("…HNИЙЛНПф", 11.0),
            Map.entry("wДЦЪм", 11.5),
            Map.entry("—Ф", 12.0),
            Map.entry("жшыю", 12.5),
            Map.entry("щ", 13.0),
            Map.entry("mMWМЫ", 13.5),
            Map.entry("Ю", 14.0),
            Map.entry("ЖШ", 14.5),
            Map.entry("Щ", 15.0));

    private PhoneScreen() {}

    static Stream<String> cutLabels(ButtonRow row) {
        int size = row.buttons().size();
        double room = (KEYBOARD + GAP) / size - GAP - PADDING;
        return row.buttons().stream()
                .map(Button::label)
                .filter(label -> width(label) > room)
                .map(label -> "%s is %.0f dp too wide for a row of %d"
                        .formatted(label, Math.ceil(width(label) - room), size));
    }

    private static double width(String label) {
        return CHARACTER
                .matcher(Normalizer.normalize(label, Normalizer.Form.NFD))
                .results()
                .mapToDouble(character -> advance(character.group().codePointAt(0)))
                .sum();
    }

    private static double advance(int character) {
        return ADVANCES.entrySet().stream()
                .filter(letters -> letters.getKey().indexOf(character) >= 0)
                .mapToDouble(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> guess(character));
    }

    /** A letter of another alphabet is taken for a middling Latin one. */
    private static double guess(int character) {
        return switch (Character.UnicodeScript.of(character)) {
            case COMMON, INHERITED, HAN, HIRAGANA, KATAKANA, HANGUL ->
                Character.getType(character) == Character.OTHER_SYMBOL ? EMOJI : UNLISTED;
            default -> advance(Character.isUpperCase(character) ? 'O' : 'o');
        };
    }
}
