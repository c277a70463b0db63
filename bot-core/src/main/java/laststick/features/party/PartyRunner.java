package laststick.features.party;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.features.game.TablePresence;
import laststick.features.settings.ChatRepository;
import laststick.platform.Abilities;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.rules.party.Party;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Expiry;
import laststick.runtime.routing.Hooks;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import laststick.runtime.timers.TimeLimit;

/** Saves each step of a party, shows it on its card and its pages, and books the result. */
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

    void open(Request request, String id, Party party, View view) {
        Tx tx = request.tx();
        add(tx, new StoredParty(id, chatKey(tx, request.place()), party, tx.now(), null, null, null, null));
        services.views().redraw(tx, view);
    }

    /** Returns its id. With no card to wait for, its time runs from now. */
    String openAtTable(Request request, Party party, String code) {
        Tx tx = request.tx();
        String id = services.newId();
        PartyInvitation invitation =
                new PartyInvitation(code, request.ownWords().code(), List.of());
        expiry().opened(tx, id);
        expiry().arrived(tx, id, tx.now());
        add(tx, new StoredParty(id, StoredParty.TABLE, party, tx.now(), null, null, invitation, null));
        return id;
    }

    private void add(Tx tx, StoredParty stored) {
        parties.save(tx, null, stored);
        services.timers().wakeBy(tx, StoredParty.OWNER, stored.id(), tx.now().plus(stored.patience()));
        presence.changed(tx, stored.id(), stored.party().players());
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
            PartyInvitation invitation = before.invitation();
            if (invitation != null) {
                callToTable(tx, before, invitation.language());
                services.timers()
                        .wakeBy(tx, UnseenTurns.OWNER, before.id(), tx.now().plus(UnseenTurns.GRACE));
            }
        }
        boolean won = next.stage() == Party.Stage.WON;
        if (won || (before.isIn(Party.Stage.SIGNUP) && next.stage() == Party.Stage.PLAYING)) {
            List<PersonId> people = next.people().stream().map(Player.Human::id).toList();
            services.hooks().played(tx, new Hooks.Play(people, before.group(), won));
        }
        // Anyone can make visitors of their own, and beat them.
        if (next.stage() == Party.Stage.WON
                && next.people().stream().noneMatch(human -> human.id().isVisitor())) {
            next.members()
                    .forEach(member -> member.human()
                            .ifPresent(human -> PartyRepository.addToTally(tx, human.id(), member.isIn())));
            next.members()
                    .get(next.seatsIn().get(0))
                    .human()
                    .filter(winner -> next.people().size() > 1)
                    .ifPresent(winner -> PartyLeaderboard.won(tx, before.chat(), winner.id()));
        }
        redraw(tx, before.id());
    }

    void save(Tx tx, StoredParty before, StoredParty after) {
        parties.save(tx, before, after);
        // Someone who has left the sign-up must hear of it too.
        presence.changed(
                tx,
                after.id(),
                Stream.of(before, after)
                        .flatMap(either -> either.party().players().stream())
                        .distinct()
                        .toList());
    }

    /** Whether the party has no card, and someone besides the mover has it on a page. With nobody there it waits. */
    boolean othersWait(StoredParty stored) {
        Party party = stored.party();
        return stored.isAtTable()
                && party.people().stream()
                        .anyMatch(human -> !human.equals(party.mover().player()) && presence.has(stored.id(), human));
    }

    /** The last of the parties that followed this one, or else itself. */
    StoredParty latestAfter(Tx tx, StoredParty stored) {
        StoredParty latest = stored;
        for (Optional<StoredParty> next = nextAfter(tx, latest); next.isPresent(); next = nextAfter(tx, latest)) {
            latest = next.get();
        }
        return latest;
    }

    private Optional<StoredParty> nextAfter(Tx tx, StoredParty stored) {
        return Optional.ofNullable(stored.next()).flatMap(id -> parties.find(tx, id));
    }

    /** Answers in a chat with the way to a party that has no card. */
    void leadToTable(Request request, StoredParty stored) {
        request.reply().say(wayTo(stored, request.ownTarget(Audience.EVERYONE), "table.party.is_there"));
    }

    /** Tells those who have a chat, and no page on the party, that it has begun. Their fuses will not wait. */
    private void callToTable(Tx tx, StoredParty stored, String language) {
        for (Player.Human human : stored.party().people()) {
            if (human.id().hasChat() && !presence.has(stored.id(), human)) {
                Words words = chats.wordsOf(tx, new Person(human.id(), human.name(), null, language));
                CardTarget direct = CardTarget.open(Place.directWith(human.id()), Audience.EVERYONE, words);
                services.delivery().post(tx, direct.place(), wayTo(stored, direct, "table.party.begun"), Urgency.REPLY);
            }
        }
    }

    private Card wayTo(StoredParty stored, CardTarget target, String key) {
        return Card.of(
                target.words().text(key),
                ButtonRow.of(presence.button(stored.id(), target).stream().toList()));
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
