package laststick.runtime.text;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import laststick.FakeInteraction;
import laststick.InMemoryPlatform;
import laststick.Message;
import laststick.User;
import laststick.World;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.CommandSpec;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Suggestion;
import laststick.table.OpenPage;

/** People who all speak one language and share one name, with a record of all that the bot shows them. */
final class Tour {
    final World world;
    final Words words;
    private final String name;
    private final Map<PersonId, User> people = new HashMap<>();
    private final List<FakeInteraction> deeds = new ArrayList<>();
    private final List<String> sentToPages = new ArrayList<>();

    Tour(World world, Words words, String name) {
        this.world = world;
        this.words = words;
        this.name = name;
    }

    User someone() {
        return someone(world.telegram);
    }

    User someone(InMemoryPlatform network) {
        User user = world.user(network, name).speaking(words.code());
        people.put(user.person().id(), user);
        return user;
    }

    /** A new Telegram group. */
    Place group() {
        return world.group(world.telegram);
    }

    /** A match in a group of its own, which Red starts. */
    Message match(User red, User blue, String options) {
        Message card = red.sends(group(), "/challenge starts=me " + options, blue);
        press(blue, card, "button.accept");
        return card;
    }

    Button button(Message card, String key, Object... values) {
        return card.button(words.plain(key, values));
    }

    /** Presses the button that this line of wording labels. */
    FakeInteraction press(User user, Message card, String key, Object... values) {
        return press(user, card, button(card, key, values));
    }

    FakeInteraction press(User user, Message card, Button button) {
        return note(user.presses(card, button));
    }

    /** Sends an action for which the card has no button. */
    void forge(User user, Message card, String action) {
        String data = card.buttons().get(0).target().replaceFirst("[^:]*$", action);
        press(user, card, new Button("?", data, Button.Style.PLAIN));
    }

    /** Plays takes such as {@code C2}, and {@code pass}, as whoever is to move. */
    void play(Message card, String moves) {
        for (String move : moves.split(" ", -1)) {
            press(mover(card), card, move.equals("pass") ? button(card, "button.pass") : card.button(move));
        }
    }

    /** Plays to the result. A player takes the last row whole, and chooses to start. */
    void playOut(Message card) {
        while (card.result().isEmpty()) {
            List<String> takes = card.takes();
            press(
                    mover(card),
                    card,
                    takes.isEmpty() ? button(card, "button.i_start") : card.button(takes.get(takes.size() - 1)));
        }
    }

    void resign(User user, Message card) {
        press(user, card, "button.resign");
        world.pass(1);
        press(user, card, "button.resign");
    }

    Message adminPage(User admin, Place chat) {
        Message card = admin.sends(chat, "/settings");
        press(admin, card, "settings.admin");
        return card;
    }

    User mover(Message card) {
        return people.get(card.card().awaited().get(0));
    }

    FakeInteraction note(FakeInteraction deed) {
        deeds.add(deed);
        return deed;
    }

    void heard(OpenPage page) {
        sentToPages.addAll(page.everythingSent());
    }

    Stream<Card> cards() {
        return Stream.concat(
                Stream.of(world.telegram, world.discord)
                        .flatMap(network -> network.calls().stream())
                        .map(InMemoryPlatform.Call::card),
                suggestions().map(Suggestion::card));
    }

    /** Every text, label, notice and description so far. */
    Set<String> seen() {
        Set<String> seen = new HashSet<>(sentToPages);
        cards().forEach(card -> {
            seen.add(card.text().plain());
            for (ButtonRow row : card.rows()) {
                seen.add(requireNonNullElse(row.menuTitle(), ""));
                row.buttons().forEach(button -> seen.add(button.label()));
                row.buttons().stream()
                        .filter(button -> button.style() == Button.Style.COPY)
                        .forEach(button -> seen.add(button.target()));
            }
        });
        deeds.forEach(deed -> seen.add(deed.notice()));
        suggestions().forEach(suggestion -> seen.addAll(List.of(suggestion.title(), suggestion.description())));
        for (CommandSpec command : world.commands()) {
            Stream.concat(
                            Stream.of(command.description(), command.personMenu()),
                            command.parameters().stream().map(CommandSpec.Parameter::description))
                    .filter(Objects::nonNull)
                    .forEach(line -> seen.add(line.others().getOrDefault(words.code(), line.english())));
        }
        return seen;
    }

    private Stream<Suggestion> suggestions() {
        return deeds.stream().flatMap(deed -> deed.suggestions().stream());
    }
}
