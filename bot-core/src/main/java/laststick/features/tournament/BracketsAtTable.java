package laststick.features.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.features.game.TablePresence;
import laststick.features.play.CardExtras;
import laststick.features.play.MatchService;
import laststick.features.settings.Restrictions;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.PersonId;
import laststick.platform.Scene;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** All that the table may know of tournaments. Like a match's, a tournament's id cannot be guessed, so whoever has it may look. */
public final class BracketsAtTable {
    /** The name of the page's screen. */
    public static final String SCREEN = "bracket";

    /** A tournament that is being played. */
    public record Running(String id, String title) {}

    private final MatchService matches;
    private final Restrictions restrictions;

    /** Also has each tournament match at the table lead to its bracket. */
    public BracketsAtTable(MatchService matches, Restrictions restrictions) {
        this.matches = matches;
        this.restrictions = restrictions;
        matches.addExtras(BracketsAtTable::wayUp);
    }

    public static String placeOf(String id) {
        return SCREEN + "-" + id;
    }

    /** Adds the Table button to a page of the bracket's card, if a table is served. */
    static Card withButton(Card card, TablePresence table, String id, CardTarget target) {
        Stream<ButtonRow> button = table.button(placeOf(id), target).stream().map(ButtonRow::of);
        return Card.of(card.text(), Stream.concat(card.rows().stream(), button).toList());
    }

    private static CardExtras wayUp(Tx tx, Match match, CardTarget target) {
        if (!target.place().platform().equals(TablePresence.PLATFORM)) {
            return CardExtras.NONE;
        }
        return MatchOrigin.of(match)
                .map(origin -> {
                    String place = placeOf(origin.tournament());
                    Button button = new Button(target.words().plain("table.bracket"), place, Button.Style.PLAIN);
                    Scene.Action up = new Scene.Action(place, button, Scene.Role.ABOVE, List.of());
                    return new CardExtras(Text.EMPTY, Text.EMPTY, List.of(), List.of(), List.of(up));
                })
                .orElse(CardExtras.NONE);
    }

    /** Those in whose draw the person is, even if they are out. */
    public List<Running> runningOf(Tx tx, PersonId person, Words words) {
        String sql = """
                SELECT tournament_id FROM entrants WHERE platform = ? AND person = ?
                    AND (SELECT state FROM tournaments WHERE id = tournament_id) = ?
                """;
        return tx
                .list(
                        sql,
                        row -> row.text("tournament_id"),
                        person.platform(),
                        person.id(),
                        Tournament.State.RUNNING.code())
                .stream()
                .sorted()
                .flatMap(id -> TournamentRepository.find(tx, id).stream())
                .map(each -> new Running(each.id(), each.plan().name(words).plain()))
                .toList();
    }

    /** Whether the tournament has had its draw, and is still kept. */
    public boolean isDrawn(Tx tx, String id) {
        return TournamentRepository.find(tx, id)
                .filter(tournament -> List.of(Tournament.State.RUNNING, Tournament.State.WON, Tournament.State.STOPPED)
                        .contains(tournament.state()))
                .isPresent();
    }

    /** Reads every entrant, pair and live match of one that {@link #isDrawn}, so keep the answer. */
    public Draw read(Tx tx, String id) {
        Tournament tournament = TournamentRepository.find(tx, id).orElseThrow();
        Later<List<Map.Entry<Integer, String>>> begun = tx.ask(
                "SELECT pair, match_id FROM pairs WHERE tournament_id = ? AND match_id IS NOT NULL",
                row -> Map.entry(row.integer("pair"), row.text("match_id")),
                id);
        Bracket bracket = TournamentRepository.bracket(tx, id);

        List<@Nullable String> names = new ArrayList<>();
        Map<PersonId, Integer> places = new HashMap<>();
        List<Boolean> named = new ArrayList<>();
        for (Optional<Entrant> place : TournamentRepository.entrants(tx, id)) {
            Optional<String> standIn = place.flatMap(each -> restrictions.standIn(tx, tournament.group(), each.id()));
            place.ifPresent(entrant -> places.put(entrant.id(), names.size()));
            names.add(standIn.or(() -> place.map(each -> each.player().name())).orElse(null));
            named.add(place.isPresent() && standIn.isEmpty());
        }

        // A match keeps the names that it began with, so a past one would give away a name that is no longer shown.
        Map<Integer, String> past = new HashMap<>();
        begun.get().stream()
                .filter(pair -> bracket.rivals(pair.getKey()).both().stream().allMatch(named::get))
                .forEach(pair -> past.put(pair.getKey(), pair.getValue()));
        Map<Integer, Match> live = new HashMap<>();
        if (!tournament.isOver()) {
            matches.findAll(tx, List.copyOf(bracket.playing().values()))
                    .forEach(match ->
                            live.put(MatchOrigin.of(match).orElseThrow().pair(), match));
        }
        List<Draw.Pair> pairs = IntStream.range(Bracket.FINAL, 2 << bracket.firstRound())
                .mapToObj(pair -> pair(tournament, bracket, pair, live.get(pair), past.get(pair)))
                .toList();
        return new Draw(tournament, names, places, pairs);
    }

    private static Draw.Pair pair(
            Tournament tournament, Bracket bracket, int number, @Nullable Match live, @Nullable String past) {
        List<@Nullable Integer> players = new ArrayList<>();
        for (Seat seat : Seat.values()) {
            players.add(bracket.player(number, seat).orElse(null));
        }
        if (live != null) {
            List<Integer> score = List.of(live.score(Seat.RED), live.score(Seat.BLUE));
            return new Draw.Pair(number, Draw.State.LIVE, players, score, null, live.id());
        }
        PairResult result = bracket.result(number).orElse(null);
        if (result == null) {
            Draw.State open = tournament.isOver() ? Draw.State.UNPLAYED : Draw.State.WAITING;
            Integer through = bracket.winner(number).orElse(null);
            return new Draw.Pair(number, through == null ? open : Draw.State.BYE, players, List.of(), through, null);
        }
        Draw.State state = switch (result.way()) {
            case PLAYED -> Draw.State.PLAYED;
            case FORFEIT -> Draw.State.FORFEIT;
            case STOPPED -> Draw.State.STOPPED;
        };
        List<Integer> score = bracket.rivals(number).both().stream()
                .map(place -> place == result.winner() ? result.boardsWon() : result.boardsLost())
                .toList();
        return new Draw.Pair(
                number, state, players, state == Draw.State.PLAYED ? score : List.of(), result.winner(), past);
    }
}
