package laststick.table;

import java.util.Optional;
import laststick.features.game.Game;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.text.Words;

/**
 * Leads from a chat to the web table: the button on a match's card, and {@code /table}.
 *
 * @param address the page's, ending in a slash
 */
record WaysToTheTable(String address, Delivery delivery, Viewers viewers, SignIns signIns) {
    static final String NAME = "table";

    /** A Mini App's launch data names the person, so its button can be the same for everyone. Elsewhere it takes a press. */
    Button button(String id, CardTarget target) {
        String label = target.words().plain("button.table");
        return miniApp(target.place(), label, id)
                .orElseGet(() -> ButtonData.of(NAME, id, 0).button(label, "open"));
    }

    /** @param id the match's, or empty for the home screen */
    void open(Request request, String id) {
        Game match = id.isEmpty()
                ? null
                : viewers.find(request.tx(), request.personId(), id).orElse(null);
        if (!id.isEmpty() && match == null) {
            request.tell("entrance.refused");
            return;
        }
        if (match != null) {
            // Telegram may raise a page that is open, and not tell it which match was asked for.
            viewers.suggest(request.tx(), request.personId(), match);
        }
        Words words = request.words();
        String label = words.plain("button.open_table");
        boolean watches = match != null && match.seatsOf(request.personId()).isEmpty();
        Text invitation = words.text(match == null ? "entrance.home" : watches ? "entrance.watch" : "entrance.seat");
        Optional<Button> miniApp = miniApp(request.place(), label, id);
        if (miniApp.isPresent()) {
            request.reply().say(Card.of(invitation, ButtonRow.of(miniApp.get())));
        } else if (request.place().isDirect() || request.reply().isPrivate()) {
            String plain = id.isEmpty() ? address : addressOf(id);
            String link = watches ? plain : SignIns.link(plain, signIns.issue(request.tx(), request.person()));
            request.reply()
                    .say(Card.of(
                            watches ? invitation : Text.lines(invitation, words.text("entrance.personal")),
                            ButtonRow.of(Button.link(label, link))));
        } else {
            delivery.directLink(request.place(), id.isEmpty() ? NAME : NAME + "_" + id)
                    .ifPresentOrElse(
                            link -> request.leadTo(link, "entrance.private"), () -> request.tell("entrance.private"));
        }
    }

    private String addressOf(String id) {
        return address + "?match=" + id;
    }

    private Optional<Button> miniApp(Place place, String label, String id) {
        if (place.isDirect() && delivery.has(place, Abilities.Trait.MINI_APPS)) {
            return Optional.of(new Button(label, addressOf(id), Button.Style.MINI_APP));
        }
        return delivery.miniAppLink(place, id).map(link -> Button.link(label, link));
    }
}
