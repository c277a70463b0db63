package laststick.features.tournament;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import laststick.features.game.TablePresence;
import laststick.features.play.MatchService;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.Toggle;
import laststick.platform.Card;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.PerSeat;
import laststick.rules.match.Player;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.Audience;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.CardUpdate;
import laststick.runtime.delivery.Delivery;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.delivery.View;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Expiry;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;
import laststick.runtime.timers.TimeLimit;

/**
 * A tournament's messages in its group: the one card that is first the sign-up and then the bracket, and at the end the
 * announcement. None is as urgent as a move, so they never hold up the group's matches.
 */
record TournamentPresenter(
        Delivery delivery,
        ChatRepository chats,
        MatchService matches,
        TablePresence table,
        Expiry expiry,
        TurnedPages turned) {
    /** The name of the link that completes a Join. */
    static final String LINK = "tournament";

    /** Where there is such a link, joining goes through it, and so the bot may then write to every player. */
    Optional<String> joinLink(String id, Place group) {
        return delivery.directLink(group, LINK + "_" + id);
    }

    /** The room in which it was opened. A tournament that is not over always has a card, if only a dormant one. */
    CardTarget home(Tx tx, Tournament tournament) {
        CardTarget card = viewsOf(tx, tournament).get(0).target();
        Place chat = card.place();
        Place room = new Place(chat.platform(), chat.kind(), chat.chat(), tournament.room());
        return CardTarget.open(room, Audience.EVERYONE, chats.wordsIn(tx, room, card.words()));
    }

    void post(Tx tx, Tournament tournament, CardTarget target) {
        show(tx, tournament, delivery.views().add(tx, Tournament.OWNER, tournament.id(), target), Urgency.REPLY);
    }

    void postAgain(Tx tx, Tournament tournament, Place here) {
        Words words = home(tx, tournament).words();
        viewsOf(tx, tournament).forEach(view -> delivery.views().retire(tx, view));
        post(tx, tournament, CardTarget.open(here, Audience.EVERYONE, words));
    }

    /** Also turns the bracket back to its current round, unless a crowd's has only just been turned. */
    void update(Tx tx, Tournament tournament, Urgency urgency) {
        table.bracketChanged(tx, tournament.id());
        viewsOf(tx, tournament).forEach(view -> show(tx, tournament, view, urgency));
    }

    /** A view rather than a single post, so that a crash cannot lose it. */
    void announceChampion(Tx tx, Tournament won) {
        post(tx, won, home(tx, won).seenBy(Audience.ONLOOKERS));
    }

    /** Notifies the entrants where they will play, since an edit notifies nobody. Reminders that are off stay off. */
    void tellEntrants(Tx tx, Tournament tournament, Function<Words, Text> news) {
        CardTarget home = home(tx, tournament);
        List<Entrant> all = TournamentRepository.entrants(tx, tournament.id()).stream()
                .flatMap(Optional::stream)
                .toList();
        all.forEach(entrant -> chats.load(tx, Place.directWith(entrant.id())));
        List<Entrant> entrants = all.stream()
                .filter(entrant -> chats.isOn(tx, Place.directWith(entrant.id()), Toggle.REMINDERS))
                .toList();
        Function<Words, Text> text = words -> Text.lines(tournament.plan().titleLine(), news.apply(words));
        if (tournament.direct()) {
            for (Entrant entrant : entrants) {
                Place direct = Place.directWith(entrant.id());
                Words words = chats.wordsIn(tx, direct, Languages.forTag(entrant.language()));
                delivery.post(tx, direct, Card.of(text.apply(words)), Urgency.MINOR);
            }
        } else if (!entrants.isEmpty() && chats.isOn(tx, home.place(), Toggle.REMINDERS)) {
            for (List<Entrant> together : Roster.byMessage(entrants)) {
                Roster roster = new Roster(
                        together.stream().<Player>map(Entrant::player).toList(), home.words());
                delivery.post(
                        tx,
                        home.place(),
                        Card.of(Text.lines(text.apply(home.words()), roster.mentions())),
                        Urgency.MINOR);
            }
        }
    }

    void turnPage(Request request, ButtonData data) {
        Tx tx = request.tx();
        Tournament tournament = pressed(request, data).orElse(null);
        if (tournament == null) {
            return;
        }
        Optional<BracketPage> page = switch (tournament.state()) {
            case SIGNUP, LAPSED, TOO_FEW, NO_ROOM, MISSED, CANCELLED -> Optional.empty();
            case RUNNING, WON, STOPPED -> BracketPage.of(data, TournamentRepository.bracket(tx, tournament.id()));
        };
        if (page.isEmpty()) {
            request.tell("button.unknown");
            return;
        }
        // In a crowd, the next result would turn the shared card back before anyone had read the page.
        boolean crowd = TournamentRepository.countEntrants(tx, tournament.id()) > Roster.MOST_IN_A_MESSAGE;
        if (crowd && request.reply().isPrivate()) {
            Card own = page(tx, tournament, request.ownTarget(Audience.EVERYONE), page.get());
            if (request.press().ephemeral()) {
                request.reply().update(own);
            } else {
                request.reply().say(own);
            }
            return;
        }
        View view =
                delivery.views().pressed(tx, tournament.id(), request.press()).orElse(null);
        if (view == null) {
            request.tell("tournament.moved");
            return;
        }
        if (crowd) {
            turned.note(tx, view.id(), page.get());
        }
        Card card = page(tx, tournament, view.target(), page.get());
        delivery.views().show(tx, view, CardUpdate.of(card, Urgency.REPLY));
    }

    /** The tournament that a button names, if it belongs to the group in which that was pressed. If not, they are told. */
    Optional<Tournament> pressed(Request request, ButtonData data) {
        Optional<String> group = chats.groupId(request.tx(), request.place());
        Optional<Tournament> found = TournamentRepository.find(request.tx(), data.id())
                .filter(tournament -> group.equals(Optional.of(tournament.group())));
        if (found.isEmpty()) {
            request.tell("tournament.over");
        }
        return found;
    }

    CardUpdate drawing(Tx tx, Tournament tournament, View view, Urgency urgency) {
        Words words = view.target().words();
        return switch (tournament.state()) {
            case SIGNUP -> {
                SignUpCard card = signUpCard(tx, tournament, view);
                UnaryOperator<Instant> end = signUpEnd(tx, tournament);
                yield CardUpdate.of(now -> card.at(now, end.apply(now)), urgency, List.of());
            }
            case LAPSED, TOO_FEW, NO_ROOM, MISSED, CANCELLED ->
                CardUpdate.closing(
                        Text.lines(tournament.plan().titleLine(), SignUpCard.whyClosed(words, tournament)), urgency);
            case RUNNING, WON, STOPPED -> {
                BracketPage page = turned.beingRead(tx, view.id())
                        .filter(unused -> tournament.isRunning())
                        .orElseGet(() -> BracketPage.with(TournamentRepository.bracket(tx, tournament.id())
                                .currentPair()));
                boolean announces = view.audience() == Audience.ONLOOKERS;
                yield CardUpdate.of(
                        announces
                                ? bracketCard(tx, tournament, view.target(), page)
                                        .announcement()
                                : page(tx, tournament, view.target(), page),
                        urgency);
            }
        };
    }

    /** The time that a sign-up without a start time has. */
    TimeLimit signUpLimit(Tx tx, Tournament tournament) {
        return expiry.limit(tx, tournament.id(), tournament.openedAt(), Tournament.SIGN_UP_LASTS);
    }

    private UnaryOperator<Instant> signUpEnd(Tx tx, Tournament tournament) {
        Schedule schedule = tournament.plan().schedule();
        if (schedule == null) {
            return expiry.shownEnd(tx, tournament.id(), signUpLimit(tx, tournament));
        }
        Instant start = tx.whenCalendarShows(schedule.at());
        return now -> start;
    }

    private void show(Tx tx, Tournament tournament, View view, Urgency urgency) {
        delivery.views().show(tx, view, drawing(tx, tournament, view, urgency));
    }

    private Card page(Tx tx, Tournament tournament, CardTarget target, BracketPage page) {
        Card card = bracketCard(tx, tournament, target, page).page(page);
        return BracketsAtTable.withButton(card, table, tournament.id(), target);
    }

    private List<View> viewsOf(Tx tx, Tournament tournament) {
        return delivery.views().of(tx, tournament.id());
    }

    private SignUpCard signUpCard(Tx tx, Tournament tournament, View view) {
        Optional<String> opener = Optional.ofNullable(tournament.opener()).map(Player.Human::name);

        return new SignUpCard(
                tournament, roster(tx, tournament, view.target()), opener, chats.zoneOf(tx, view.place()));
    }

    /** It knows the matches and fits the names of one page. */
    private BracketCard bracketCard(Tx tx, Tournament tournament, CardTarget target, BracketPage page) {
        Bracket bracket = TournamentRepository.bracket(tx, tournament.id());
        Map<Integer, BracketCard.LivePair> live = new HashMap<>();
        if (!tournament.isOver()) {
            List<String> playing = page.pairs().stream()
                    .flatMap(pair -> Stream.ofNullable(bracket.playing().get(pair)))
                    .toList();
            for (Match match : matches.findAll(tx, playing)) {
                live.put(
                        MatchOrigin.of(match).orElseThrow().pair(),
                        new BracketCard.LivePair(PerSeat.from(match::score), table.button(match.id(), target)));
            }
        }
        List<Integer> named = page.pairs().stream()
                .flatMap(pair -> Stream.of(Seat.values()).flatMap(seat -> bracket.player(pair, seat).stream()))
                .toList();
        return new BracketCard(
                tournament, bracket, roster(tx, tournament, target).showing(named), live);
    }

    private Roster roster(Tx tx, Tournament tournament, CardTarget target) {
        return Roster.of(TournamentRepository.entrants(tx, tournament.id()), target.words());
    }
}
