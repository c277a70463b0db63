package laststick.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Person;
import laststick.platform.Place;
import laststick.platform.Scene;
import org.jspecify.annotations.Nullable;

/**
 * A card that the core has posted, and what its scene says, if it has one.
 *
 * @param reader the one person that it is for, if it is private
 */
record PostedCard(
        String address, Place place, Card card, @Nullable Person reader) {
    PostedCard showing(Card newCard) {
        return new PostedCard(address, place, newCard, reader);
    }

    Optional<Scene> scene() {
        return Optional.ofNullable(card.scene());
    }

    boolean isMatch() {
        return scene().isPresent();
    }

    /** In reading order. */
    List<Button> buttons() {
        return card.rows().stream().flatMap(row -> row.buttons().stream()).toList();
    }

    /** The same in the lines that a screen shows: during a turn, all that is not a take shares the last one. */
    List<List<Button>> buttonLines() {
        boolean playing = button(Scene.Role.PICK).isPresent();
        List<List<Button>> lines = new ArrayList<>();
        List<Button> last = new ArrayList<>();
        for (ButtonRow row : card.rows()) {
            if (playing && takeOf(row.buttons().get(0)).isEmpty()) {
                last.addAll(row.buttons());
            } else {
                lines.add(row.buttons());
            }
        }
        if (!last.isEmpty()) {
            lines.add(last);
        }
        return lines;
    }

    Optional<Button> button(Scene.Role role) {
        return scene().flatMap(scene -> scene.button(role));
    }

    /** The sticks that a button takes. */
    Optional<Scene.Pick> takeOf(Button button) {
        return scene().stream()
                .flatMap(scene -> scene.actions().stream())
                .filter(action -> action.button().equals(button))
                .findFirst()
                .map(Scene.Action::pick);
    }

    /** Whether the bot owes a move, or a duel's rows. */
    boolean waitsForTheBot() {
        return scene().filter(scene -> scene.stage() == Scene.Stage.PREPARING
                        || (scene.turn().mover() != null
                                && scene.seats().get(scene.turn().mover()).level() != null))
                .isPresent();
    }

    /** The line that names the winner, once there is one. */
    Optional<String> result() {
        return scene().filter(scene -> scene.winner() != null)
                .map(scene -> scene.caption().outcome());
    }
}
