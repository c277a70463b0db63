package laststick.features.party;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import laststick.features.play.Admission;
import laststick.features.players.PlayersModule;
import laststick.features.settings.ChatPolicy;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.party.Party;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Vocabulary;

/** Handles {@code /party}, and what is pressed before a party starts. */
record PartySignUps(
        Services services,
        ChatPolicy policy,
        Admission admission,
        PlayersModule players,
        PartyRepository parties,
        PartyRunner runner) {
    /** Those who joined this long ago may have stopped watching, and an edit notifies nobody. */
    private static final Duration CALL_AFTER = Duration.ofMinutes(1);

    /** The word {@code cancel} does what the button does, for an admin whom a press cannot identify. */
    void command(Request request, String typed) {
        if (Vocabulary.lists("typed.cancel", typed)) {
            cancelAll(request);
        } else if (request.act().interaction().anonymous()) {
            request.tell("error.anonymous");
        } else if (typed.isBlank()) {
            enter(request, false);
        } else {
            request.tell("party.options");
        }
    }

    /** A menu that the whole group sees becomes the party's card. */
    void fromMenu(Request request) {
        enter(request, !request.reply().isPrivate());
    }

    /** Leads to the party that the person is in here, else into this room's sign-up, else opens one. */
    void enter(Request request, boolean overPressed) {
        Tx tx = request.tx();
        if (request.place().isDirect() || request.act().interaction().privateOnly()) {
            request.needsGroup(words -> words.text("party.nogroup"));
            return;
        }
        List<StoredParty> live = parties.liveIn(tx, runner.chatKey(tx, request.place()));
        Optional<StoredParty> own = live.stream()
                .filter(stored -> stored.party().seatOf(request.personId()).isPresent())
                .findFirst();
        Optional<StoredParty> open = live.stream()
                .filter(stored -> stored.party().hasRoomFor(Player.Human.of(request.person())))
                .filter(stored -> runner.canShowIn(tx, stored, request.place()))
                .findFirst();
        // A button can be pressed again and again, so only the command posts a card that is there already.
        boolean typed = !request.act().isTouch();
        if (own.isPresent() && typed) {
            postAgain(request, own.get());
        } else if (own.isPresent()) {
            request.tell("party.already");
        } else if (open.isPresent()) {
            checkJoin(request, open.get()).ifPresentOrElse(request::tell, () -> {
                seat(request, open.get());
                if (typed) {
                    runner.postAgain(request, open.get());
                } else {
                    request.tell("party.joined");
                }
            });
        } else {
            open(request, Party.openedBy(Player.Human.of(request.person())), overPressed);
        }
    }

    void postAgain(Request request, StoredParty stored) {
        checkPostAgain(request, stored).ifPresentOrElse(request::tell, () -> runner.postAgain(request, stored));
    }

    Optional<PolicyDenial> checkPostAgain(Request request, StoredParty stored) {
        boolean here = runner.canShowIn(request.tx(), stored, request.place())
                && !request.act().interaction().privateOnly();
        return PolicyDenial.unless(here, "party.elsewhere").or(() -> policy.checkPlace(request));
    }

    void join(Request request, StoredParty stored) {
        checkJoin(request, stored).ifPresentOrElse(request::tell, () -> {
            services.views().pressed(request.tx(), stored.id(), request.press());
            seat(request, stored);
        });
    }

    void pressHost(Request request, ButtonData data) {
        runner.pressed(request, data).ifPresent(stored -> {
            boolean cancels = data.action().equals(PartyCard.CANCEL);
            PolicyDenial.unless(cancels || stored.isIn(Party.Stage.SIGNUP), "party.begun")
                    .or(() -> checkHost(request, stored, data.action()))
                    .ifPresentOrElse(request::tell, () -> {
                        services.views().pressed(request.tx(), stored.id(), request.press());
                        host(request, stored, data.action());
                    });
        });
    }

    /** Does what someone who has passed {@link #checkHost} asks. */
    void host(Request request, StoredParty stored, String action) {
        Tx tx = request.tx();
        Party party = stored.party();
        switch (action) {
            case PartyCard.CANCEL -> runner.advance(tx, stored, party.closed(Party.Stage.CANCELLED));
            case PartyCard.ADD_BOT ->
                policy.checkBot(tx, request.place())
                        .or(() -> PolicyDenial.unless(party.hasRoomFor(Player.Other.BOT), "party.full", Party.MOST))
                        .ifPresentOrElse(request::tell, () -> runner.advance(tx, stored, party.join(Player.Other.BOT)));
            case PartyCard.START ->
                PolicyDenial.unless(party.members().size() >= Party.FEWEST, "party.few", Party.FEWEST)
                        .or(() -> policy.checkPlace(request))
                        .or(() -> party.bots() > 0 ? policy.checkBot(tx, request.place()) : Optional.empty())
                        .or(() -> checkQuiet(request))
                        .ifPresentOrElse(request::tell, () -> start(request, stored));
            default -> request.tell("button.unknown");
        }
    }

    /** Gives a sign-up its card here and returns its id, or tells why not. */
    Optional<String> open(Request request, Party party, boolean overPressed) {
        Tx tx = request.tx();
        Optional<PolicyDenial> denial = admission
                .checkOffer(request, false)
                .or(() -> admission.checkGroup(tx, runner.chatKey(tx, request.place()), 1))
                .or(() -> checkQuiet(request));
        if (denial.isPresent()) {
            request.tell(denial.get());
            return Optional.empty();
        }
        String id = services.newId();
        CardTarget target = request.openTarget(Audience.EVERYONE);
        Optional<View> card = overPressed
                ? services.views().addOver(tx, StoredParty.OWNER, id, target, request.press())
                : Optional.of(services.views().add(tx, StoredParty.OWNER, id, target));
        card.ifPresentOrElse(
                view -> {
                    players.people().enrol(tx, request.person());
                    runner.open(request, id, party, view);
                },
                () -> request.tell("menu.used"));
        return card.map(view -> id);
    }

    void seat(Request request, StoredParty stored) {
        players.people().enrol(request.tx(), request.person());
        runner.advance(request.tx(), stored, stored.party().join(Player.Human.of(request.person())));
    }

    private void start(Request request, StoredParty stored) {
        runner.advance(request.tx(), stored, stored.party().start(services.random()));
        if (request.place().isGroup()) {
            stored.party().people().forEach(human -> players.members().played(request.tx(), stored.chat(), human));
        }
        List<Text> others = stored.party().people().stream()
                .filter(human -> !human.id().equals(request.personId()))
                .map(human -> Text.of(new Span.Mention(human.id(), human.name())))
                .toList();
        if (!stored.isAtTable()
                && !others.isEmpty()
                && request.now().isAfter(stored.activeAt().plus(CALL_AFTER))) {
            Card call = Card.of(request.sharedWords().text("party.call", Text.join(", ", others)));
            if (request.act() instanceof Event.Tap) {
                services.delivery().post(request.tx(), request.place(), call, Urgency.REPLY);
            } else {
                request.reply().announce(call);
            }
        }
    }

    private void cancelAll(Request request) {
        Tx tx = request.tx();
        List<StoredParty> live = parties.liveIn(tx, runner.chatKey(tx, request.place()));
        List<StoredParty> theirs = live.stream()
                .filter(stored -> checkHost(request, stored).isEmpty())
                .toList();
        if (live.isEmpty()) {
            request.tell("party.none");
        } else if (theirs.isEmpty()) {
            checkHost(request, live.get(0)).ifPresent(request::tell);
        } else {
            request.tell("party.cancelled");
            theirs.forEach(stored -> runner.advance(tx, stored, stored.party().closed(Party.Stage.CANCELLED)));
        }
    }

    private Optional<PolicyDenial> checkJoin(Request request, StoredParty stored) {
        boolean inOne = parties.liveOf(request.tx(), request.personId()).stream()
                .anyMatch(other -> other.chat().equals(stored.chat()));
        return PolicyDenial.unless(stored.isIn(Party.Stage.SIGNUP), "party.begun")
                .or(() -> PolicyDenial.unless(!inOne, "party.already"))
                .or(() -> PolicyDenial.unless(
                        stored.party().hasRoomFor(Player.Human.of(request.person())), "party.full", Party.MOST))
                .or(() -> admission.checkOffer(request, false));
    }

    /** Any player may start a party that follows another, so that those who were kept do not wait for a host who has gone. */
    static boolean mayStart(StoredParty stored, PersonId person) {
        return stored.party().hasScore() && stored.party().has(person);
    }

    static Optional<PolicyDenial> checkHost(Request request, StoredParty stored, String action) {
        return action.equals(PartyCard.START) && mayStart(stored, request.personId())
                ? Optional.empty()
                : checkHost(request, stored);
    }

    /** The host's say ends at the start, or they could call off a party that they are losing. */
    private static Optional<PolicyDenial> checkHost(Request request, StoredParty stored) {
        if (!stored.isIn(Party.Stage.SIGNUP)) {
            return PolicyDenial.unless(request.admin(), request.adminUnknown() ? "admin.unknown" : "party.admin");
        }
        Player.Human host = stored.party().people().get(0);
        return PolicyDenial.unless(
                request.admin() || host.id().equals(request.personId()), "party.host", new Span.Name(host.name()));
    }

    /** A party has one card for all, so unlike a match it cannot move to direct messages. */
    private Optional<PolicyDenial> checkQuiet(Request request) {
        return PolicyDenial.unless(!admission.isCrowded(request.tx(), request.place()), "party.busy");
    }
}
