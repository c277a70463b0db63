package laststick.terminal;

import java.util.List;
import java.util.Optional;
import laststick.chat.Button;
import laststick.chat.Card;
import laststick.chat.Person;
import laststick.chat.Place;
import org.jspecify.annotations.Nullable;

/**
 * A card on the desk.
 *
 * @param reader the one person that it is for, if it is private
 * @param played whether it has ever waited for someone, as a match does and a page of help does not
 */
record Message(
        String address, Place place, Card card, @Nullable Person reader, boolean played) {
    Message showing(Card newCard) {
        return new Message(
                address, place, newCard, reader, played || !newCard.awaited().isEmpty());
    }

    List<Button> buttons() {
        return card.rows().stream().flatMap(row -> row.buttons().stream()).toList();
    }

    /** The card names someone to move, and that is nobody at the keyboard. */
    boolean waitsForTheBot() {
        return card.awaited().isEmpty() && line("▶").isPresent();
    }

    /** Who won, once the match is over. */
    Optional<String> result() {
        return line("🏆");
    }

    private Optional<String> line(String start) {
        return card.text()
                .plain()
                .lines()
                .filter(line -> line.startsWith(start))
                .findFirst();
    }
}
