package laststick.party;

import java.util.Optional;
import laststick.chat.Abilities;
import laststick.chat.Event;
import laststick.chat.PersonId;
import laststick.chat.Place;
import laststick.delivery.Audience;
import laststick.delivery.Spot;
import laststick.delivery.View;
import laststick.match.Player;
import laststick.routing.ButtonData;
import laststick.routing.Expiry;
import laststick.routing.Kit;
import laststick.routing.Request;
import laststick.settings.Chats;
import laststick.store.Tx;
import laststick.text.Words;

/** Saves each step of a party, shows it on the party's one card, and books the result. */
record PartyRunner(Kit kit, Chats chats, PartyTable table) {
    /** What a chat's parties are stored under. */
    String chatKey(Tx tx, Place place) {
        return chats.groupId(tx, place).orElseGet(() -> place.platform() + ":" + place.chat());
    }

    /** The live party that a button names, if it belongs to the chat in which that was pressed. If not, they are told. */
    Optional<StoredParty> pressed(Request request, ButtonData data) {
        Optional<StoredParty> found = table.findLive(request.tx(), data.id())
                .filter(stored -> stored.chat().equals(chatKey(request.tx(), request.place())));
        if (found.isEmpty()) {
            request.tell("party.over");
        }
        return found;
    }

    void open(Request request, String id, View view) {
        Tx tx = request.tx();
        Party party = Party.openedBy(Player.Human.of(request.person()));
        StoredParty stored = new StoredParty(id, chatKey(tx, request.place()), party, tx.now(), null);
        table.save(tx, null, stored);
        kit.timers().wakeBy(tx, StoredParty.OWNER, id, tx.now().plus(stored.patience()));
        kit.views().redraw(tx, view);
    }

    /** Takes a live party to its next state. */
    void advance(Tx tx, StoredParty before, Party next) {
        table.save(tx, before, before.advancedTo(next, tx.now()));
        if (before.isIn(Party.Stage.SIGNUP) && next.stage() != Party.Stage.SIGNUP) {
            expiry().cancel(tx, before.id());
        }
        if (before.isIn(Party.Stage.SIGNUP) && next.stage() == Party.Stage.PLAYING) {
            // If the first turn is never shown, nothing else would ring.
            kit.timers().wakeBy(tx, StoredParty.OWNER, before.id(), tx.now().plus(before.patience()));
        }
        if (next.stage() == Party.Stage.WON) {
            next.members()
                    .forEach(member ->
                            member.human().ifPresent(human -> PartyTable.addToTally(tx, human.id(), member.isIn())));
        }
        redraw(tx, before.id());
    }

    void leave(Tx tx, StoredParty stored, PersonId person) {
        stored.party()
                .seatOf(person)
                .ifPresent(seat -> advance(tx, stored, stored.party().leave(seat, kit.random())));
    }

    void leftGroup(Tx tx, Event.Left left) {
        table.liveIn(tx, chatKey(tx, left.chat())).forEach(stored -> leave(tx, stored, left.person()));
    }

    void redraw(Tx tx, String id) {
        card(tx, id).ifPresent(view -> kit.views().redraw(tx, view));
    }

    Optional<View> card(Tx tx, String id) {
        return kit.views().of(tx, id).stream().findFirst();
    }

    /** Whether the card may be posted again here. The others might not see another channel, so a live card keeps to its own. */
    boolean canShowIn(Tx tx, StoredParty stored, Place here) {
        return stored.chat().equals(chatKey(tx, here))
                && card(tx, stored.id())
                        .filter(view -> view.isLive() && !view.place().sameRoomAs(here))
                        .isEmpty();
    }

    /** The card keeps its language, which one player must not be able to change for all. */
    void postAgain(Request request, StoredParty stored) {
        Tx tx = request.tx();
        Optional<View> old = card(tx, stored.id());
        old.ifPresent(view -> kit.views().retire(tx, view));
        Words words = old.map(view -> view.spot().words()).orElse(request.sharedWords());
        Spot spot = Spot.open(request.place(), Audience.EVERYONE, words);
        kit.views().redraw(tx, kit.views().add(tx, StoredParty.OWNER, stored.id(), spot));
    }

    Expiry expiry() {
        return new Expiry(kit, StoredParty.OWNER);
    }

    boolean hasStillClocks(View view) {
        return kit.delivery().has(view.place(), Abilities.Trait.STILL_CLOCKS);
    }
}
