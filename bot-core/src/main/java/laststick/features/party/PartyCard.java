package laststick.features.party;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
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

    /** @param lapsesAt of the sign-up */
    Card at(Instant now, Instant lapsesAt) {
        return switch (party().stage()) {
            case SIGNUP -> signUp(now, lapsesAt);
            case PLAYING -> playing(now);
            case WON -> result(now);
            case CANCELLED -> Card.of(words.text("party.cancelled"));
            case LAPSED -> Card.of(words.text("party.lapsed"));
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

    private Card signUp(Instant now, Instant lapsesAt) {
        Span host = new Span.Name(party().people().get(0).name());
        int missing = Party.FEWEST - party().members().size();
        Text next = missing > 0 ? words.text("party.need", missing, host) : words.text("party.ready", host, Party.MOST);
        return Card.of(
                Text.paragraphs(
                        Text.lines(
                                words.text("party.title"),
                                words.text("party.how", Party.FUSE.toSeconds()),
                                words.text("party.goal")),
                        names("\n"),
                        Text.lines(next, words.text("offer.lapses", words.moment(lapsesAt, now)))),
                ButtonRow.of(button(PLAYER, "tournament.button.join", JOIN).styled(Button.Style.PRIMARY), leave()),
                ButtonRow.of(
                        button(HOST, "party.button.bot", ADD_BOT),
                        button(HOST, "tournament.button.start", START)
                                .styled(missing > 0 ? Button.Style.PLAIN : Button.Style.SUCCESS)),
                ButtonRow.of(cancel()));
    }

    private Card playing(Instant now) {
        Party.Round round = party().round();
        List<Text> out = outByPlace().stream().map(this::bareName).toList();
        Text text = Text.paragraphs(
                Text.lines(
                        words.text("party.title").then(RuleWords.DOT + words.plain("heading.board", round.number())),
                        words.text("party.goal")),
                Text.lines(names(" › "), out.isEmpty() ? Text.EMPTY : words.text("party.out", Text.join(", ", out))),
                sticks(),
                Text.lines(
                        news(),
                        Text.of("▶ ").then(words.text("turn.move", name(round.mover()))),
                        TurnClock.fuseLine(words, Party.FUSE, stored.fuseUntil(), now, stillClocks),
                        party().mover().burntOut() ? words.text("party.warning") : Text.EMPTY),
                party().step() <= party().members().size() ? legend() : Text.EMPTY);
        return card(text, party().mover().human().map(Player.Human::id).stream().toList(), now);
    }

    private Card card(Text text, List<PersonId> awaited, Instant now) {
        Scene scene = scene(now, party().seatsIn());
        return new Card(text, SceneButtons.of(scene.actions(), words), awaited, scene);
    }

    /** A party keeps no moves, so its board is the rows as they are. */
    Scene scene(Instant now, List<Integer> own) {
        Party.Round round = party().round();
        boolean playing = stored.isIn(Party.Stage.PLAYING);
        boolean won = stored.isIn(Party.Stage.WON);
        return new Scene(
                stored.id(),
                party().step(),
                party().isOver() ? Scene.Stage.OVER : playing ? Scene.Stage.PLAYING : Scene.Stage.GATHERING,
                new Scene.Terms(Party.RULES.lastWins(), Rows.LONGEST, 1, false, ""),
                IntStream.range(0, party().members().size())
                        .mapToObj(seat -> new Scene.Participant(
                                name(seat).plain(), party().players().get(seat) == Player.Other.BOT ? "" : null, false))
                        .toList(),
                own,
                List.of(new Scene.Layout(round.rows().counts(), List.of(), round.mover(), List.of(), null)),
                null,
                playing
                        ? new Scene.Turn(
                                round.mover(), null, null, Scene.Fuse.of(Party.FUSE, stored.fuseUntil(), now), null)
                        : Scene.Turn.NOBODYS,
                won ? party().seatsIn().get(0) : null,
                new Scene.Caption(
                        words.plain("party.title"),
                        words.plain("party.goal"),
                        news().plain().lines().toList(),
                        won ? winner().plain() : ""),
                actions());
    }

    private List<Scene.Action> actions() {
        List<Scene.Action> actions = new ArrayList<>();
        if (stored.isIn(Party.Stage.PLAYING)) {
            Party.Round round = party().round();
            actions.addAll(SceneButtons.picks(round.rows(), Party.RULES, data(PLAYER), List.of(round.mover())));
            actions.add(new Scene.Action(LEAVE, leave(), Scene.Role.RESIGN, party().seatsIn()));
            actions.add(new Scene.Action(CANCEL, cancel(), Scene.Role.FOOT, List.of()));
            actions.add(new Scene.Action(HELP, data(PLAYER).button("?", HELP), Scene.Role.FOOT, List.of()));
        } else if (stored.isIn(Party.Stage.WON)) {
            Button again = button(PLAYER, "party.button.again", AGAIN).styled(Button.Style.PRIMARY);
            actions.add(new Scene.Action(AGAIN, again, Scene.Role.FOOT, List.of()));
        }
        return actions;
    }

    private Text winner() {
        return Text.of("🏆 ")
                .then(words.text("party.wins", name(party().seatsIn().get(0))));
    }

    private Card result(Instant now) {
        List<Text> places = new ArrayList<>(List.of(winner()));
        for (int seat : outByPlace()) {
            int place = party().members().get(seat).place();
            places.add(Text.of(place == 2 ? "🥈 " : place == 3 ? "🥉 " : place + "\uFE0F\u20E3 ")
                    .then(name(seat)));
        }
        return card(Text.paragraphs(words.text("party.title"), sticks(), news(), Text.lines(places)), List.of(), now);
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

    private Text line(PartyEvent news) {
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
