package laststick.features.help;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Routes;
import laststick.runtime.text.Words;

/** The buttons of the main menu. Each feature handles its own, through {@link Routes#menuButton}. */
record Menu(Routes routes, Request request, Words words) {
    /** A card with this line of wording, and the menu that suits the chat. */
    static Card under(Routes routes, Request request, Words words, String key, Object... values) {
        return Card.of(words.text(key, values), new Menu(routes, request, words).rows());
    }

    private List<ButtonRow> rows() {
        boolean direct = request.place().isDirect();
        Button bot = button("menu.bot").styled(Button.Style.PRIMARY);
        List<ButtonRow> rows = new ArrayList<>(List.of(ButtonRow.of(bot)));
        if (!direct) {
            rows.add(ButtonRow.of(button("menu.open")));
        }
        rows.add(ButtonRow.of(button("menu.duel")));
        rows.add(ButtonRow.of(button("menu.party"), button("menu.rush")));
        if (!direct && !request.reply().isPrivate()) {
            // The rest would only fill the group with answers that concern one person.
            return rows;
        }
        boolean inputs = request.reply().has(Abilities.Trait.INPUT_BUTTONS);
        if (inputs && !direct) {
            rows.add(ButtonRow.of(new Button(words.plain("menu.pick"), "challenge", Button.Style.PICK_PERSON)));
        }
        if (request.reply().has(Abilities.Trait.SHARE_BUTTONS)) {
            rows.add(ButtonRow.of(new Button(words.plain("menu.share"), "", Button.Style.SHARE)));
        }
        List<Button> halves = new ArrayList<>();
        Stream.of("menu.play", "menu.invite", "menu.learn", "menu.puzzle", "menu.stats")
                .forEach(key -> halves.add(button(key)));
        if (routes.hasMenuButton("find")) {
            halves.add(0, button("menu.find"));
        }
        if (direct) {
            halves.add(button("menu.settings"));
        }
        if (inputs) {
            halves.add(new Button(words.plain("menu.code"), "join", Button.Style.FORM));
        }
        rows.addAll(ButtonRow.grid(2, halves));
        return rows;
    }

    /** The end of its label's key is its action. */
    private Button button(String key) {
        return ButtonData.of(Routes.MENU, "", 0).button(words.plain(key), key.substring(key.indexOf('.') + 1));
    }
}
