package laststick.features.tournament;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Span;
import laststick.platform.Text;
import laststick.rules.match.PerSeat;
import laststick.runtime.text.Words;

/**
 * The bracket, a round a page, and the announcement of its champion. No line starts with a name, which could pass for a
 * result.
 */
record BracketCard(Tournament tournament, Bracket bracket, Roster roster, Map<Integer, LivePair> live) {
    /** A button's step is the round that it turns to. */
    static final String FEATURE = "bracket";

    /** With the pages' buttons, this many fit on a card on every platform. */
    private static final int MOST_WATCHED = 24;

    /** @param table leads to the match, where a table is served */
    record LivePair(PerSeat<Integer> score, Optional<Button> table) {}

    static String roundName(Words words, int round) {
        return switch (round) {
            case 0 -> words.plain("tournament.round.final");
            case 1 -> words.plain("tournament.round.semi");
            case 2 -> words.plain("tournament.round.quarter");
            default -> words.plain("tournament.round." + (2 << round));
        };
    }

    Card page(BracketPage page) {
        int round = page.round();
        List<Integer> pairs = page.pairs();
        Map<Integer, Button> watch = watchButtons(pairs);
        Text lines = Text.lines(pairs.stream()
                .filter(pair -> !bracket.isBye(pair))
                .map(pair -> line(pair)
                        .then(
                                watch.containsKey(pair)
                                        ? Text.of(
                                                RuleWords.DOT + watch.get(pair).label())
                                        : Text.EMPTY))
                .toList());
        Text byes = roster.names(pairs.stream().filter(bracket::isBye).flatMap(pair -> bracket.winner(pair).stream()));
        Text text = Text.paragraphs(
                words().text(
                                "tournament.title",
                                roster.size(),
                                tournament.plan().name(words())),
                Text.lines(
                        Text.of(new Span.Bold(roundName(words(), round)))
                                .then(page.parts() > 1 ? RuleWords.DOT + page.number() : ""),
                        lines.isEmpty() ? words().text("tournament.round.empty") : lines),
                byes.isEmpty() ? Text.EMPTY : words().text("tournament.byes", byes),
                Text.lines(foot(), watch.isEmpty() ? Text.EMPTY : words().text("tournament.watch")));
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(4, List.copyOf(watch.values())));
        rows.add(parts(page));
        rows.add(turns(round));
        if (tournament.isOver()) {
            rows.add(ButtonRow.of(NotifyMe.button(words())));
        }
        return Card.of(text, rows);
    }

    /** Two names do not fit on a button, so it bears the pair's number in its round. */
    private Map<Integer, Button> watchButtons(List<Integer> pairs) {
        Map<Integer, Button> buttons = new LinkedHashMap<>();
        for (int pair : pairs) {
            String label = "👁 " + (pair - (1 << Bracket.roundOf(pair)) + 1);
            Optional.ofNullable(live.get(pair))
                    .flatMap(LivePair::table)
                    .filter(table -> buttons.size() < MOST_WATCHED)
                    .ifPresent(table -> buttons.put(pair, new Button(label, table.target(), table.style())));
        }
        return buttons;
    }

    Card announcement() {
        return Card.of(
                Text.paragraphs(
                        Text.lines(
                                champion(roster::mention),
                                words().text(
                                                "tournament.second",
                                                roster.name(bracket.loser(Bracket.FINAL)
                                                        .orElseThrow()))),
                        words().text(
                                        "tournament.thanks",
                                        roster.size(),
                                        tournament.plan().name(words()))),
                ButtonRow.of(NotifyMe.button(words())));
    }

    private Text line(int pair) {
        PairResult result = bracket.result(pair).orElse(null);
        if (result != null) {
            Text winner = roster.name(result.winner());
            Text loser = roster.name(bracket.loser(pair).orElseThrow());
            return switch (result.way()) {
                case PLAYED ->
                    words().text("tournament.pair.played", winner, loser, result.boardsWon(), result.boardsLost());
                case FORFEIT -> words().text("tournament.pair.forfeit", winner, loser);
                case STOPPED -> words().text("tournament.pair.stopped", winner, loser);
            };
        }
        PerSeat<Optional<Text>> names =
                PerSeat.from(seat -> bracket.player(pair, seat).map(roster::name));
        if (names.red().isEmpty() && names.blue().isEmpty()) {
            return Text.EMPTY;
        }
        String mark = tournament.isOver() ? "▫️ " : bracket.playing().containsKey(pair) ? "⚔️ " : "⏳ ";
        Text unknown = Text.of("?");
        LivePair playing = live.get(pair);
        return Text.of(mark)
                .then(words().text(
                                "tournament.pair",
                                names.red().orElse(unknown),
                                names.blue().orElse(unknown)))
                .then(
                        playing == null
                                ? ""
                                : " (" + playing.score().red() + "–"
                                        + playing.score().blue() + ")");
    }

    private Text foot() {
        if (tournament.isOver()) {
            return tournament.state() == Tournament.State.WON
                    ? champion(roster::name)
                    : words().text("tournament.stopped");
        }
        return tournament.direct()
                ? words().text("tournament.where.direct")
                : words().text("tournament.where.here", Tournament.MOST_CARDS_IN_A_ROOM);
    }

    private Text champion(IntFunction<Text> name) {
        return Text.of("🏆 ")
                .then(words().text(
                                "tournament.champion",
                                name.apply(bracket.winner(Bracket.FINAL).orElseThrow())));
    }

    private ButtonRow parts(BracketPage shown) {
        List<Button> buttons = new ArrayList<>();
        if (shown.part() > 0) {
            BracketPage before = new BracketPage(shown.round(), shown.part() - 1);
            buttons.add(before.button(tournament.id(), "‹ " + before.number()));
        }
        if (shown.part() + 1 < shown.parts()) {
            BracketPage after = new BracketPage(shown.round(), shown.part() + 1);
            buttons.add(after.button(tournament.id(), after.number() + " ›"));
        }
        return ButtonRow.of(buttons);
    }

    private ButtonRow turns(int round) {
        List<Button> buttons = new ArrayList<>();
        if (round < bracket.firstRound()) {
            buttons.add(turnTo(round + 1, "‹ " + roundName(words(), round + 1)));
        }
        if (round > 0) {
            buttons.add(turnTo(round - 1, roundName(words(), round - 1) + " ›"));
        }
        return ButtonRow.of(buttons);
    }

    private Button turnTo(int round, String label) {
        return new BracketPage(round, 0).button(tournament.id(), label);
    }

    private Words words() {
        return roster.words();
    }
}
