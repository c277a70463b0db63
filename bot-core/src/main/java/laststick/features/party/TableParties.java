package laststick.features.party;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.features.game.Game;
import laststick.features.lobby.JoinCodes;
import laststick.features.lobby.Joinable;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.party.Party;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** What the table does with a party before and after it is played: opening one, its sign-up, and New party. */
public final class TableParties implements Joinable.Source {
    private static final String REMOVE = "remove ";
    private static final String A_BOT = "bot";

    /**
     * A party that has not started, as one person sees it.
     *
     * @param rules empty for those who have just played by them
     * @param score the running one, or empty
     * @param seats none once it is closed
     * @param note what it waits for, or why it is closed
     * @param code its invitation's, for those who are in
     * @param actions what they may do now
     */
    public record SignUp(
            String title,
            String rules,
            String score,
            List<Seat> seats,
            int most,
            String note,
            @Nullable Long leftMillis,
            @Nullable String code,
            List<String> actions) {}

    /** A taken seat. For the host, {@code removal} is the action that frees it. */
    public record Seat(
            String name,
            boolean own,
            boolean host,
            @Nullable String removal) {}

    private final PartyRunner runner;
    private final PartyRepository parties;
    private final PartySignUps signUps;
    private final NextParties nextParties;
    private final JoinCodes codes;

    TableParties(PartyRunner runner, PartySignUps signUps, NextParties nextParties, JoinCodes codes) {
        this.nextParties = nextParties;
        this.runner = runner;
        this.parties = runner.parties();
        this.signUps = signUps;
        this.codes = codes;
    }

    /** Where a group's party has its card. What is done to it at the table must be asked as if in that chat. */
    public Optional<CardTarget> cardOf(Tx tx, String id) {
        return parties.find(tx, id).flatMap(stored -> runner.card(tx, id)).map(View::target);
    }

    /** Returns the id of the party that the person has at the table, which is a new one if they had none. */
    public Optional<String> open(Request request) {
        return ownIn(request, StoredParty.TABLE)
                .or(() -> openNew(request, Party.openedBy(Player.Human.of(request.person()))));
    }

    /** The first of a finished party's players to ask opens the next, and the others go to it. Returns its id. */
    public Optional<String> again(Request request, String id) {
        Tx tx = request.tx();
        StoredParty played = parties.find(tx, id)
                .filter(stored -> stored.isIn(Party.Stage.WON) && stored.party().has(request.personId()))
                .orElse(null);
        if (played == null) {
            request.tell("party.notin");
            return Optional.empty();
        }
        if (!played.isAtTable()) {
            return ownIn(request, played.chat()).or(() -> {
                nextParties.inChat(request, played);
                return ownIn(request, played.chat());
            });
        }
        StoredParty latest = runner.latestAfter(tx, played);
        if (!latest.party().isOver()) {
            if (latest.party().has(request.personId())) {
                return Optional.of(latest.id());
            }
            return join(request, latest);
        }
        Optional<String> next = ownIn(request, StoredParty.TABLE);
        if (next.isEmpty()) {
            next = openNew(request, nextParties.after(request, latest));
            next.ifPresent(opened -> nextParties.link(tx, played, latest, opened));
        }
        return next;
    }

    /** Does one of a {@link SignUp}'s actions, or tells why not. */
    public void act(Request request, String id, String action) {
        StoredParty stored = parties.findLive(request.tx(), id).orElse(null);
        if (stored == null || !stored.party().has(request.personId())) {
            request.tell(stored == null ? "party.over" : "party.notin");
        } else if (!stored.isIn(Party.Stage.SIGNUP)) {
            request.tell("party.begun");
        } else if (action.equals(PartyCard.LEAVE)) {
            runner.leave(request.tx(), stored, request.personId());
        } else {
            PartySignUps.checkHost(request, stored, action).ifPresentOrElse(request::tell, () -> {
                if (action.startsWith(REMOVE)) {
                    remove(request, stored, action);
                } else {
                    signUps.host(request, stored, action);
                }
            });
        }
    }

    /** There is none for another game, or a party that has started. */
    public Optional<SignUp> signUpOf(Tx tx, Game game, PersonId person, Words words) {
        return PartyGames.storedOf(game)
                .filter(stored -> stored.party().round().number() == 0)
                .map(stored -> describe(tx, new PartyCard(stored, words, false), person));
    }

    private SignUp describe(Tx tx, PartyCard said, PersonId person) {
        StoredParty stored = said.stored();
        Party party = stored.party();
        Words words = said.words();
        String title = words.plain("party.title");
        if (party.isOver()) {
            return new SignUp(title, "", "", List.of(), 0, said.closing().plain(), null, null, List.of());
        }
        int own = party.seatOf(person).orElse(-1);
        int host = party.seatOf(party.people().get(0).id()).orElseThrow();
        int missing = Party.FEWEST - party.members().size();
        boolean starts = missing <= 0 && (own == host || PartySignUps.mayStart(stored, person));
        Text next = missing > 0
                ? words.text("table.party.need", missing)
                : starts ? words.text("table.party.ready") : words.text("table.party.wait", said.bareName(host));
        return new SignUp(
                title,
                party.hasScore() ? "" : words.plain("party.goal"),
                said.score().plain(),
                IntStream.range(0, party.members().size())
                        .mapToObj(seat -> new Seat(
                                said.name(seat).plain(),
                                seat == own,
                                seat == host,
                                own == host && seat != host ? removalOf(stored, seat) : null))
                        .toList(),
                Party.MOST,
                (own < 0 ? words.text("table.party.on_card") : next).plain(),
                Scene.millisUntil(
                        runner.expiry()
                                .shownEnd(tx, stored.id(), runner.patience(tx, stored))
                                .apply(tx.now()),
                        tx.now()),
                own >= 0 && stored.isAtTable() ? invitationOf(stored).code() : null,
                own == host
                        ? hostsActions(party)
                        : own < 0
                                ? List.of()
                                : starts ? List.of(PartyCard.LEAVE, PartyCard.START) : List.of(PartyCard.LEAVE));
    }

    private static List<String> hostsActions(Party party) {
        return List.of(PartyCard.LEAVE, PartyCard.CANCEL, PartyCard.ADD_BOT, PartyCard.START).stream()
                .filter(action -> !action.equals(PartyCard.ADD_BOT) || party.hasRoomFor(Player.Other.BOT))
                .filter(action ->
                        !action.equals(PartyCard.START) || party.members().size() >= Party.FEWEST)
                .toList();
    }

    /** It names who sits there, since seats move up as people leave. In a group, only its admins may keep a member out. */
    private static @Nullable String removalOf(StoredParty stored, int seat) {
        Player.Human human = stored.party().members().get(seat).human().orElse(null);
        if (human == null) {
            return REMOVE + A_BOT;
        }
        return stored.isAtTable() ? REMOVE + invitationOf(stored).markOf(human.id()) : null;
    }

    private void remove(Request request, StoredParty stored, String action) {
        Party party = stored.party();
        IntStream.range(0, party.members().size())
                .filter(seat -> action.equals(removalOf(stored, seat)))
                .max()
                .ifPresentOrElse(
                        seat -> runner.advance(
                                request.tx(),
                                party.members()
                                        .get(seat)
                                        .human()
                                        .map(human ->
                                                stored.with(invitationOf(stored).excluding(human.id())))
                                        .orElse(stored),
                                party.leave(seat, runner.services().random())),
                        () -> request.tell("table.party.gone"));
    }

    private Optional<String> ownIn(Request request, String chat) {
        return parties.liveOf(request.tx(), request.personId()).stream()
                .filter(stored -> stored.chat().equals(chat))
                .map(StoredParty::id)
                .findFirst();
    }

    private Optional<String> openNew(Request request, Party party) {
        Optional<PolicyDenial> denial = PolicyDenial.unless(!request.personId().isVisitor(), "table.party.visitor")
                .or(() -> signUps.admission().checkOffer(request, false));
        denial.ifPresent(request::tell);
        if (denial.isPresent()) {
            return Optional.empty();
        }
        signUps.players().people().enrol(request.tx(), request.person());
        return Optional.of(runner.openAtTable(request, party, codes.draw(request.tx())));
    }

    private Optional<String> join(Request request, StoredParty stored) {
        Optional<PolicyDenial> denial = checkSeat(request.tx(), stored, request.personId())
                .or(() -> signUps.admission().checkPerson(request, Player.Human.of(request.person())));
        denial.ifPresent(request::tell);
        if (denial.isPresent()) {
            return Optional.empty();
        }
        signUps.seat(request, stored);
        if (!(request.act() instanceof Event.Tap)) {
            runner.leadToTable(request, stored);
        }
        return Optional.of(stored.id());
    }

    private Optional<PolicyDenial> checkSeat(Tx tx, StoredParty stored, PersonId person) {
        Party party = stored.party();
        return PolicyDenial.unless(!party.isOver(), "table.party.link_over")
                .or(() -> PolicyDenial.unless(stored.isIn(Party.Stage.SIGNUP), "table.party.link_begun"))
                .or(() -> PolicyDenial.unless(!invitationOf(stored).excludes(person), "table.party.link_removed"))
                .or(() -> PolicyDenial.unless(party.people().size() < Party.MOST, "table.party.link_full"))
                .or(() -> PolicyDenial.unless(
                        parties.liveOf(tx, person).stream().noneMatch(StoredParty::isAtTable), "table.party.in_one"));
    }

    @Override
    public Optional<Joinable> withCode(Tx tx, String code) {
        return parties.withCode(tx, code)
                .filter(stored -> runner.presence().isServed())
                .map(Seats::new);
    }

    @Override
    public void renamed(Tx tx, Player.Human host) {
        parties.liveOf(tx, host.id()).stream()
                .filter(stored -> stored.isIn(Party.Stage.SIGNUP))
                .forEach(stored -> runner.advance(tx, stored, stored.party().renamed(host)));
    }

    private static PartyInvitation invitationOf(StoredParty stored) {
        return requireNonNull(stored.invitation());
    }

    /** What a party's code leads to. */
    private final class Seats implements Joinable {
        private final StoredParty stored;

        Seats(StoredParty stored) {
            this.stored = stored;
        }

        @Override
        public String host() {
            return stored.party().people().stream()
                    .findFirst()
                    .map(Player.Human::name)
                    .orElse("");
        }

        @Override
        public Words language() {
            return Languages.forTag(invitationOf(stored).language());
        }

        @Override
        public Text about(Words words) {
            return words.text("table.party.about", Party.FEWEST, Party.MOST);
        }

        @Override
        public Optional<String> placeOf(Tx tx, PersonId person) {
            return Optional.of(stored.id()).filter(id -> stored.party().has(person));
        }

        @Override
        public Optional<PolicyDenial> refusal(Tx tx, PersonId person) {
            return checkSeat(tx, stored, person);
        }

        @Override
        public Optional<String> join(Request request) {
            return TableParties.this.join(request, stored);
        }
    }
}
