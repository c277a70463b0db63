package laststick.terminal;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import laststick.platform.Button;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Inbox;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Seat;

/** Sends the core the players' commands and presses. Each returns once answered, so the next one sees the new card. */
final class LocalPlayers {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final Place GROUP = new Place(TerminalPlatform.NAME, Place.Kind.GROUP, "keyboard", "");

    private final Inbox inbox;
    private final CardStack cards;
    private final TerminalGame game;
    private final Person red;
    private final Person blue;

    LocalPlayers(Inbox inbox, CardStack cards, TerminalGame game, UserInterface ui) {
        this.inbox = inbox;
        this.cards = cards;
        this.game = game;
        red = person(Seat.RED, ui);
        blue = person(Seat.BLUE, ui);
    }

    private static Person person(Seat seat, UserInterface ui) {
        return new Person(
                new PersonId(TerminalPlatform.NAME, seat.name()),
                ui.playerName(seat),
                null,
                ui.words().code());
    }

    void open(String options) {
        boolean two = game == TerminalGame.FRIEND;
        TerminalInteraction interaction = new TerminalInteraction(red, two ? GROUP : Place.directWith(red.id()), cards);
        send(new Event.Command(interaction, game.command(), options, two ? new Friend.Known(blue) : null), interaction);
        if (two) {
            // Sitting down at the same keyboard is acceptance enough.
            cards.inView()
                    .ifPresent(challenge -> challenge.buttons().stream()
                            .filter(button -> button.style() == Button.Style.SUCCESS)
                            .findFirst()
                            .ifPresent(accept -> press(blue, challenge, accept)));
        }
    }

    void press(PostedCard posted, Button button) {
        List<PersonId> awaited = posted.card().awaited();
        Person mover = !awaited.isEmpty() && awaited.get(0).equals(blue.id()) ? blue : red;
        press(requireNonNullElse(posted.reader(), mover), posted, button);
    }

    private void press(Person person, PostedCard posted, Button button) {
        cards.view(posted);
        if (button.style() == Button.Style.LINK || button.style() == Button.Style.COPY) {
            cards.tell(Text.of(button.target()));
            return;
        }
        TerminalInteraction interaction = new TerminalInteraction(person, posted.place(), cards);
        send(new Event.Press(interaction, button.target(), posted.address(), false), interaction);
    }

    private void send(Event event, TerminalInteraction interaction) {
        CompletableFuture.allOf(inbox.accept(event), interaction.answered())
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    void awaitTheBot() throws InterruptedException {
        cards.awaitTheBot(PATIENCE);
    }
}
