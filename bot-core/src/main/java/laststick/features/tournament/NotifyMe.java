package laststick.features.tournament;

import java.util.List;
import java.util.Optional;
import laststick.features.settings.ChatRepository;
import laststick.features.settings.PolicyDenial;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Event;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.delivery.Urgency;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/**
 * Tells those who have asked of their group's next tournament: when a sign-up opens, or shortly before one that was planned
 * already begins. Each asking earns one message, so opening and cancelling can pester nobody.
 */
record NotifyMe(Services services, ChatRepository chats, TournamentPresenter presenter) {
    /** Names the buttons and the link. In a direct message they carry the group's id. */
    static final String FEATURE = "notify";

    static final int MOST_A_GROUP = 500;

    private static final String TOGGLE = "toggle";
    private static final String ON = "on";
    private static final String OFF = "off";

    /** For a card in a group. */
    static Button button(Words words) {
        return ButtonData.of(FEATURE, "", 0).button(words.plain("tournament.button.notify"), TOGGLE);
    }

    void press(Request request, ButtonData data) {
        String group = chats.groupId(request.tx(), request.place()).orElse(null);
        if (group != null) {
            toggle(request, group);
        } else if (!request.place().isDirect()) {
            request.tell("tournament.nogroup");
        } else if (data.action().equals(OFF)) {
            Askers.remove(request.tx(), data.id(), request.personId());
            Words words = request.words();
            request.reply().update(Card.of(words.text("tournament.notify.off"), askAgain(words, data.id())));
        } else {
            follow(request, data.id());
        }
    }

    /** Someone asks in their direct message, which lets the bot write to them there. */
    void follow(Request request, String group) {
        Tx tx = request.tx();
        Optional<PolicyDenial> denial = PolicyDenial.unless(
                        Askers.isGroupOn(tx, group, request.place().platform()), "button.unknown")
                .or(() -> new LinkCheck(services, chats).of(request, group));
        if (denial.isPresent()) {
            request.tell(denial.get());
            return;
        }
        Askers.remove(tx, group, request.personId());
        checkRoom(tx, group).ifPresentOrElse(request::tell, () -> {
            add(request, group);
            Words words = request.words();
            Button stop = ButtonData.of(FEATURE, group, 0).button(words.plain("tournament.button.unnotify"), OFF);
            request.reply().say(Card.of(words.text("tournament.notify.direct"), ButtonRow.of(stop)));
        });
    }

    void leftGroup(Tx tx, Event.Left left) {
        chats.groupId(tx, left.chat()).ifPresent(group -> Askers.remove(tx, group, left.person()));
    }

    /** Its opener and its entrants know of it, and need no message. */
    void tellOf(Tx tx, Tournament tournament) {
        List<Entrant> askers = Askers.take(tx, tournament.group());
        if (askers.isEmpty()) {
            return;
        }
        List<PersonId> joined = TournamentRepository.entrants(tx, tournament.id()).stream()
                .flatMap(Optional::stream)
                .map(Entrant::id)
                .toList();
        List<Entrant> unaware = askers.stream()
                .filter(asker -> !tournament.wasOpenedBy(asker.id()) && !joined.contains(asker.id()))
                .toList();
        CardTarget home = presenter.home(tx, tournament);
        presenter
                .joinLink(tournament.id(), home.place())
                .ifPresentOrElse(
                        link -> writeTo(tx, unaware, tournament, link), () -> mention(tx, unaware, tournament, home));
    }

    private void toggle(Request request, String group) {
        if (Askers.remove(request.tx(), group, request.personId())) {
            request.tell("tournament.notify.off");
            return;
        }
        Optional<PolicyDenial> denial = checkRoom(request.tx(), group);
        Optional<String> link = services.delivery().directLink(request.place(), FEATURE + "_" + group);
        if (denial.isPresent()) {
            request.tell(denial.get());
        } else if (link.isPresent()) {
            request.leadTo(link.get(), "tournament.notify.follow");
        } else {
            add(request, group);
            request.tell("tournament.notify.here");
        }
    }

    private static Optional<PolicyDenial> checkRoom(Tx tx, String group) {
        return PolicyDenial.unless(Askers.count(tx, group) < MOST_A_GROUP, "tournament.notify.full");
    }

    private void add(Request request, String group) {
        Player.Human shown = chats.restrictions().shownIn(request.tx(), group, Player.Human.of(request.person()));
        Askers.add(
                request.tx(),
                services.newId(),
                group,
                new Entrant(shown, request.ownWords().code()));
    }

    private void writeTo(Tx tx, List<Entrant> askers, Tournament tournament, String joinLink) {
        askers.forEach(asker -> chats.load(tx, Place.directWith(asker.id())));
        for (Entrant asker : askers) {
            Place direct = Place.directWith(asker.id());
            Words words = chats.wordsIn(tx, direct, Languages.forTag(asker.language()));
            Card card = Card.of(
                    news(tx, words, tournament),
                    ButtonRow.of(Button.link(words.plain("tournament.button.join"), joinLink)),
                    askAgain(words, tournament.group()));
            services.delivery().post(tx, direct, card, Urgency.MINOR);
        }
    }

    private void mention(Tx tx, List<Entrant> askers, Tournament tournament, CardTarget home) {
        Words words = home.words();
        Button join = ButtonData.of(SignUpCard.ENTRY, tournament.id(), 0)
                .button(words.plain("tournament.button.join"), SignUpCard.JOIN_ELSEWHERE)
                .styled(Button.Style.SUCCESS);
        for (List<Entrant> together : Roster.byMessage(askers)) {
            List<Player> some = together.stream().<Player>map(Entrant::player).toList();
            Text text = Text.paragraphs(news(tx, words, tournament), new Roster(some, words).mentions());
            services.delivery()
                    .post(
                            tx,
                            home.place(),
                            Card.of(text, ButtonRow.of(join), ButtonRow.of(button(words))),
                            Urgency.MINOR);
        }
    }

    private static Text news(Tx tx, Words words, Tournament tournament) {
        return Text.paragraphs(
                Text.lines(
                        words.text("tournament.notify.news"),
                        tournament.plan().titleLine(),
                        SignUpCard.whenLine(tx, words, tournament)),
                words.text("tournament.notify.once"));
    }

    private static ButtonRow askAgain(Words words, String group) {
        return ButtonRow.of(ButtonData.of(FEATURE, group, 0).button(words.plain("tournament.button.notify"), ON));
    }
}
