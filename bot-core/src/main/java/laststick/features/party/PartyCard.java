package laststick.features.party;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.features.game.SceneButtons;
import laststick.features.game.TurnClock;
import laststick.features.play.Sticks;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.Player;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rows;
import laststick.rules.party.Party;
import laststick.rules.party.PartyEvent;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;

/**
 * Draws a party's card, from sign-up to result. It holds only values, so it can be drawn as the call leaves.
 *
 * @param stillClocks whether the reader's app may show a time without counting it down
 */
record PartyCard(StoredParty stored, Words words, boolean stillClocks) {
    /** The buttons that anyone may press. */
    static final String PLAYER = "party";

    /** The buttons for which the platform is asked whether the person is an admin. */
    static final String HOST = "partyhost";

    static final String JOIN = "join";
    static final String LEAVE = "leave";
    static final String HELP = "help";
    static final String AGAIN = "again";
    static final String ADD_BOT = "bot";
    static final String START = "start";
    static final String CANCEL = "cancel";

    /** A shape for each seat, which also tells bots and namesakes apart. */
    private static final List<String> MARKS = List.of("🔴", "🔷", "🟩", "💜", "🔺", "🌙");

    /**
     * Draws the card.
     *
     * @param lapsesAt of the sign-up
     * @param table the button that opens the table, if one is served
     */
    Card at(Instant now, Instant lapsesAt, Optional<Button> table) {
        return switch (party().stage()) {
            case SIGNUP -> signUp(now, lapsesAt, table);
            case PLAYING -> playing(now, table);
            case WON -> result(now);
            case CANCELLED, LAPSED -> Card.of(closing());
        };
    }

    /** The seat's name with its mark. */
    Text name(int seat) {
        return Text.of(MARKS.get(seat) + " ").then(bareName(seat));
    }

    /** Those who are not out. */
    Text names(String separator) {
        return Text.join(separator, party().seatsIn().stream().map(this::name).toList());
    }

    /** What the buttons mean, by one that is on the card. */
    Text legend() {
        Rows rows = party().round().rows();
        Move.Take example = new Move.Take(rows.longest(), rows.at(rows.longest()) > 2 ? 2 : 1);
        return words.text("legend.take", example.code(), example.count(), Rows.letter(example.row()));
    }

    private Card signUp(Instant now, Instant lapsesAt, Optional<Button> table) {
        Span host = new Span.Name(party().people().get(0).name());
        int missing = Party.FEWEST - party().members().size();
        Text rules = Text.lines(words.text("party.how", Party.FUSE.toSeconds()), words.text("party.goal"));
        Text next = missing > 0 ? words.text("party.need", missing, host) : words.text("party.ready", host, Party.MOST);
        return Card.of(
                Text.paragraphs(
                        Text.lines(words.text("party.title"), party().hasScore() ? score() : rules),
                        names("\n"),
                        Text.lines(next, words.text("offer.lapses", words.moment(lapsesAt, now)))),
                ButtonRow.of(button(PLAYER, "tournament.button.join", JOIN).styled(Button.Style.PRIMARY), leave()),
                ButtonRow.of(
                        button(HOST, "party.button.bot", ADD_BOT),
                        button(HOST, "tournament.button.start", START)
                                .styled(missing > 0 ? Button.Style.PLAIN : Button.Style.SUCCESS)),
                ButtonRow.of(Stream.concat(Stream.of(cancel()), table.stream()).toList()));
    }

    private Card playing(Instant now, Optional<Button> table) {
        Party.Round round = party().round();
        List<Text> out = outByPlace().stream().map(this::bareName).toList();
        Text text = Text.paragraphs(
                Text.lines(
                        words.text("party.title").then(RuleWords.DOT + words.plain("heading.board", round.number())),
                        words.text("party.goal"),
                        score()),
                Text.lines(names(" › "), out.isEmpty() ? Text.EMPTY : words.text("party.out", Text.join(", ", out))),
                sticks(),
                Text.lines(
                        news(),
                        Text.of("▶ ").then(words.text("turn.move", name(round.mover()))),
                        TurnClock.fuseLine(words, Party.FUSE, stored.fuseUntil(), now, stillClocks),
                        party().mover().burntOut() ? words.text("party.warning") : Text.EMPTY),
                party().step() <= party().members().size() ? legend() : Text.EMPTY);
        return card(text, party().mover().human().map(Player.Human::id).stream().toList(), now, table);
    }

    private Card card(Text text, List<PersonId> awaited, Instant now, Optional<Button> table) {
        List<Scene.Action> actions = actions();
        table.filter(button -> !party().isOver())
                .ifPresent(button -> actions.add(new Scene.Action("table", button, Scene.Role.TABLE, List.of())));
        Scene scene = new PartyScene(this, party().seatsIn()).at(now, actions, Text.EMPTY);
        return new Card(text, SceneButtons.of(actions, words), awaited, scene);
    }

    List<Scene.Action> actions() {
        List<Scene.Action> actions = new ArrayList<>();
        if (stored.isIn(Party.Stage.PLAYING)) {
            Party.Round round = party().round();
            actions.addAll(SceneButtons.picks(round.rows(), Party.RULES, data(PLAYER), List.of(round.mover())));
            actions.add(new Scene.Action(LEAVE, leave(), Scene.Role.RESIGN, party().seatsIn()));
            actions.add(new Scene.Action(CANCEL, cancel(), Scene.Role.FOOT, List.of()));
            actions.add(new Scene.Action(HELP, data(PLAYER).button("?", HELP), Scene.Role.FOOT, List.of()));
        } else if (stored.isIn(Party.Stage.WON)) {
            Button again = button(PLAYER, "party.button.again", AGAIN).styled(Button.Style.PRIMARY);
            List<Integer> all =
                    IntStream.range(0, party().members().size()).boxed().toList();
            actions.add(new Scene.Action(PLAYER, again, Scene.Role.AGAIN, all));
        }
        return actions;
    }

    Text winner() {
        return Text.of("🏆 ")
                .then(words.text("party.wins", name(party().seatsIn().get(0))));
    }

    /** The running score, the leader first, if this party follows another. */
    Text score() {
        List<Party.Member> members = party().members();
        List<Text> wins = IntStream.range(0, members.size())
                .boxed()
                .sorted(Comparator.comparing(seat -> -members.get(seat).wins()))
                .map(seat -> name(seat).then(" " + members.get(seat).wins()))
                .toList();
        return party().hasScore() ? words.text("party.score", Text.join(RuleWords.DOT, wins)) : Text.EMPTY;
    }

    /** From the second down. */
    Text places() {
        List<Text> places = new ArrayList<>();
        for (int seat : outByPlace()) {
            int place = party().members().get(seat).place();
            places.add(Text.of(place == 2 ? "🥈 " : place == 3 ? "🥉 " : place + "\uFE0F\u20E3 ")
                    .then(name(seat)));
        }
        return Text.lines(places);
    }

    /** Why it has ended with no winner. */
    Text closing() {
        return words.text(stored.isIn(Party.Stage.LAPSED) ? "party.lapsed" : "party.cancelled");
    }

    private Card result(Instant now) {
        Text text =
                Text.paragraphs(words.text("party.title"), sticks(), news(), Text.lines(winner(), places()), score());
        return card(text, List.of(), now, Optional.empty());
    }

    private Text sticks() {
        Party.Round round = party().round();
        Move.Take last = null;
        for (PartyEvent news : party().news()) {
            if (news.take() != null) {
                // The last stick of an earlier board was not in these rows.
                last = news.kind() != PartyEvent.Kind.LAST || round.rows().isEmpty() ? news.take() : null;
            }
        }
        return Sticks.of(round.opening(), round.rows(), last);
    }

    private Text news() {
        return Text.lines(party().news().stream().map(this::line).toList());
    }

    Text line(PartyEvent news) {
        Text name = name(news.seat());
        return switch (news.kind()) {
            case TOOK, BURNT -> {
                Move.Take take = requireNonNull(news.take());
                yield words.text(
                        news.kind() == PartyEvent.Kind.TOOK ? "move.take" : "move.fuse",
                        name,
                        take.count(),
                        Rows.letter(take.row()));
            }
            case LAST ->
                Text.lines(words.text("party.last", name), party().isOver() ? Text.EMPTY : words.text("party.rows"));
            case STALLED -> words.text("party.stalled", name);
            case LEFT -> words.text("party.left", name);
        };
    }

    private List<Integer> outByPlace() {
        List<Party.Member> members = party().members();
        return IntStream.range(0, members.size())
                .boxed()
                .filter(seat -> !members.get(seat).isIn())
                .sorted(Comparator.comparing(seat -> members.get(seat).place()))
                .toList();
    }

    Text bareName(int seat) {
        Party.Member member = party().members().get(seat);
        return member.human()
                .map(human -> Text.of(new Span.Name(human.name())))
                .orElseGet(() -> words.text(member.player() == Player.Other.BOT ? "player.bot" : "player.forgotten"));
    }

    private Button leave() {
        return button(PLAYER, "tournament.button.leave", LEAVE);
    }

    private Button cancel() {
        return button(HOST, "button.cancel", CANCEL);
    }

    private Button button(String feature, String key, String action) {
        return data(feature).button(words.plain(key), action);
    }

    private ButtonData data(String feature) {
        return ButtonData.of(feature, stored.id(), party().step());
    }

    private Party party() {
        return stored.party();
    }
}
