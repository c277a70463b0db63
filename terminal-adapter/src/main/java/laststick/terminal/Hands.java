package laststick.terminal;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import laststick.chat.Button;
import laststick.chat.Event;
import laststick.chat.Friend;
import laststick.chat.Inbox;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.chat.Place;
import laststick.chat.Text;

/** Acts for whoever is at the keyboard. Each act returns once it has been answered, so the next one sees the new card. */
final class Hands {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    // In English, since keys and piped labels find their buttons by name.
    private static final Person RED = new Person(new PersonId(TerminalPlatform.NAME, "red"), "Red", null, "en");
    private static final Person BLUE = new Person(new PersonId(TerminalPlatform.NAME, "blue"), "Blue", null, "en");
    private static final Place TABLE = new Place(TerminalPlatform.NAME, Place.Kind.GROUP, "table", "");

    private final Inbox inbox;
    private final Desk desk;
    private final Game game;

    Hands(Inbox inbox, Desk desk, Game game) {
        this.inbox = inbox;
        this.desk = desk;
        this.game = game;
    }

    void open(String options) {
        boolean two = game == Game.FRIEND;
        Touch touch = new Touch(RED, two ? TABLE : Place.directWith(RED.id()), desk);
        send(new Event.Command(touch, game.command(), options, two ? new Friend.Known(BLUE) : null), touch);
        if (two) {
            // Sitting down at the same keyboard is acceptance enough.
            desk.inView()
                    .ifPresent(challenge -> Labels.find("Accept", challenge.buttons())
                            .ifPresent(accept -> press(BLUE, challenge, accept)));
        }
    }

    void press(Message message, Button button) {
        List<PersonId> awaited = message.card().awaited();
        Person mover = !awaited.isEmpty() && awaited.get(0).equals(BLUE.id()) ? BLUE : RED;
        press(requireNonNullElse(message.reader(), mover), message, button);
    }

    private void press(Person person, Message message, Button button) {
        desk.view(message);
        if (button.style() == Button.Style.LINK) {
            desk.tell(Text.of(button.target()));
            return;
        }
        Touch touch = new Touch(person, message.place(), desk);
        send(new Event.Press(touch, button.target(), message.address(), false), touch);
    }

    private void send(Event event, Touch touch) {
        CompletableFuture.allOf(inbox.accept(event), touch.answered())
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    void awaitTheBot() throws InterruptedException {
        desk.awaitTheBot(PATIENCE);
    }
}
