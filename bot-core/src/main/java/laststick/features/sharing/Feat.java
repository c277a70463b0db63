package laststick.features.sharing;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.Button;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;

/**
 * Names something that a person may have achieved. It comes back in a button or a place, so it proves nothing.
 *
 * @param kind small letters, as given to {@link Sharing#add}
 * @param id such as a match's, or empty
 * @param number such as a day or a score, or 0
 */
public record Feat(String kind, String id, int number) {
    private static final Pattern IN_PLACE = Pattern.compile("([a-z]+)-([0-9]{1,9})-(.*)");

    /** Reads what follows the screen's name in a {@link #place}. */
    public static Optional<Feat> inPlace(String rest) {
        Matcher fields = IN_PLACE.matcher(rest);
        return fields.matches()
                ? Optional.of(new Feat(fields.group(1), fields.group(3), Integer.parseInt(fields.group(2))))
                : Optional.empty();
    }

    /** Share, for a card. */
    public Button button(Words words) {
        return ButtonData.of(Sharing.NAME, id, number)
                .button(words.plain("button.share"), kind)
                .styled(Button.Style.PRIMARY);
    }

    /** The table's screen that has its text to copy or share. */
    public String place() {
        return Sharing.NAME + "-" + key();
    }

    String key() {
        return kind + "-" + number + "-" + id;
    }
}
