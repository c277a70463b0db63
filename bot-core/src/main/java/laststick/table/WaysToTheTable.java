package laststick.table;

import java.util.Optional;
import laststick.platform.Abilities;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import laststick.table.PageRoutes.Welcome;

/**
 * Leads from a chat to the web table: the button on a game's or a bracket's card, and {@code /table}.
 *
 * @param address the page's, ending in a slash
 */
record WaysToTheTable(String address, Delivery delivery, Viewers viewers, PageRoutes routes, SignIns signIns) {
    static final String NAME = "table";

    /** A Mini App's launch data names the person, so its button can be the same for everyone. Elsewhere it takes a press. */
    Button button(String id, CardTarget target) {
        String label = target.words().plain("button.table");
        return miniApp(target.place(), label, id)
                .orElseGet(() -> ButtonData.of(NAME, id, 0).button(label, "open"));
    }

    /** @param id a match's, a bracket's place, or empty for the home screen */
    void open(Request request, String id) {
        Welcome welcome = welcome(request.tx(), request.personId(), id).orElse(null);
        if (welcome == null) {
            request.tell("entrance.refused");
            return;
        }
        if (welcome.offer() != null) {
            // Telegram may raise a page that is open, and not tell it which place was asked for.
            viewers.suggest(request.tx(), request.personId(), welcome.offer());
        }
        Words words = request.words();
        String label = words.plain("button.open_table");
        boolean watches = !welcome.plays();
        Text invitation = words.text(welcome.key());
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

    private Optional<Welcome> welcome(Tx tx, PersonId person, String id) {
        if (id.isEmpty()) {
            return Optional.of(new Welcome("entrance.home", true, null));
        }
        return routes.welcome(tx, person, id)
                .or(() -> viewers.find(tx, person, id).map(game -> {
                    boolean plays = !game.seatsOf(person).isEmpty();
                    return new Welcome(
                            plays ? "entrance.seat" : "entrance.watch",
                            plays,
                            viewer -> Viewers.entryOf(tx, viewer, game));
                }));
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
