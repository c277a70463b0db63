package laststick.features.party;

import java.util.Optional;
import laststick.features.game.TablePresence;
import laststick.features.settings.ChatRepository;
import laststick.platform.Abilities;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.rules.party.Party;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Expiry;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import laststick.runtime.timers.TimeLimit;

/** Saves each step of a party, shows it on the party's one card, and books the result. */
record PartyRunner(Services services, ChatRepository chats, PartyRepository parties, TablePresence presence) {
    /** What a chat's parties are stored under. */
    String chatKey(Tx tx, Place place) {
        return chats.groupId(tx, place).orElseGet(() -> place.platform() + ":" + place.chat());
    }

    /** The live party that a button names, if it belongs to the chat in which that was pressed. If not, they are told. */
    Optional<StoredParty> pressed(Request request, ButtonData data) {
        Optional<StoredParty> found = parties.findLive(request.tx(), data.id())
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
        parties.save(tx, null, stored);
        services.timers().wakeBy(tx, StoredParty.OWNER, id, tx.now().plus(stored.patience()));
        services.views().redraw(tx, view);
    }

    /** Takes a live party to its next state. */
    void advance(Tx tx, StoredParty before, Party next) {
        save(tx, before, before.advancedTo(next, tx.now()));
        if (before.isIn(Party.Stage.SIGNUP) && next.stage() != Party.Stage.SIGNUP) {
            expiry().cancel(tx, before.id());
        }
        if (before.isIn(Party.Stage.SIGNUP) && next.stage() == Party.Stage.PLAYING) {
            // If the first turn is never shown, nothing else would ring.
            services.timers()
                    .wakeBy(tx, StoredParty.OWNER, before.id(), tx.now().plus(before.patience()));
        }
        if (next.stage() == Party.Stage.WON) {
            next.members()
                    .forEach(member -> member.human()
                            .ifPresent(human -> PartyRepository.addToTally(tx, human.id(), member.isIn())));
        }
        redraw(tx, before.id());
    }

    void save(Tx tx, StoredParty before, StoredParty after) {
        parties.save(tx, before, after);
        presence.changed(tx, after.id(), after.party().players());
    }

    /** Closes a party that nobody starts or can see. */
    void onTimer(Tx tx, String id) {
        parties.findLive(tx, id).ifPresent(stored -> {
            if (stored.fuseUntil() == null) {
                expiry().onceOver(
                                tx,
                                id,
                                patience(tx, stored),
                                () -> advance(tx, stored, stored.party().closed(Party.Stage.LAPSED)));
            } else {
                services.timers().wakeBy(tx, StoredParty.OWNER, id, tx.now().plus(stored.patience()));
            }
        });
    }

    TimeLimit patience(Tx tx, StoredParty stored) {
        return expiry().limit(tx, stored.id(), stored.activeAt(), stored.patience());
    }

    void leave(Tx tx, StoredParty stored, PersonId person) {
        stored.party()
                .seatOf(person)
                .ifPresent(seat -> advance(tx, stored, stored.party().leave(seat, services.random())));
    }

    void leftGroup(Tx tx, Event.Left left) {
        parties.liveIn(tx, chatKey(tx, left.chat())).forEach(stored -> leave(tx, stored, left.person()));
    }

    void redraw(Tx tx, String id) {
        card(tx, id).ifPresent(view -> services.views().redraw(tx, view));
    }

    Optional<View> card(Tx tx, String id) {
        return services.views().of(tx, id).stream().findFirst();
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
        Words words = card(tx, stored.id()).map(view -> view.target().words()).orElse(request.sharedWords());
        services.views()
                .postAgain(
                        tx, StoredParty.OWNER, stored.id(), CardTarget.open(request.place(), Audience.EVERYONE, words));
    }

    Expiry expiry() {
        return new Expiry(services, StoredParty.OWNER);
    }

    boolean hasStillClocks(View view) {
        return services.delivery().has(view.place(), Abilities.Trait.STILL_CLOCKS);
    }
}
