package laststick.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.World;
import laststick.platform.PersonId;
import laststick.rules.match.Board;
import laststick.rules.match.Ending;
import laststick.rules.match.Match;
import laststick.rules.match.MatchFlag;
import laststick.rules.match.Phase;
import laststick.rules.match.Player;
import laststick.rules.match.RatingNote;
import laststick.rules.match.Seat;
import laststick.rules.match.SeatState;
import laststick.rules.nim.Move;
import laststick.rules.nim.Solver;

/** Follows the journal, and checks each saved match against the one before it and against the books. */
final class Auditor {
    private static final int MOST_MATCHES = 5;
    private static final int HINT = 20;
    private static final int PUZZLE = 10;

    private record Account(PersonId person, boolean ofCoins) {}

    private final World world;
    private final Consumer<String> seen;
    private final Map<String, Match> matches = new HashMap<>();
    private final Set<List<Object>> hintsPaid = new HashSet<>();
    private final Map<PersonId, Set<String>> places = new HashMap<>();

    /** What the matches say is due, less what the books show. */
    private final Map<Account, Integer> owed = new HashMap<>();

    private final Set<PersonId> solvers = new HashSet<>();
    private List<String> bars = List.of();
    private int savesRead;
    private int changesRead;

    Auditor(World world, Consumer<String> seen) {
        this.world = world;
        this.seen = seen;
        world.inStore(Journal::install);
    }

    void audit() {
        var news = world.inStore(
                tx -> Map.entry(Journal.savesAfter(tx, savesRead), Journal.changesAfter(tx, changesRead)));
        bars = world.inStore(Journal::takeBars);
        savesRead += news.getKey().size();
        changesRead += news.getValue().size();
        news.getKey().forEach(this::follow);
        news.getValue().forEach(change -> owe(change.person(), change.ofCoins(), -change.by()));
        owed.forEach((account, rest) -> {
            boolean puzzlePaid = account.ofCoins() && rest == -PUZZLE && solvers.contains(account.person());
            if (puzzlePaid) {
                seen.accept("puzzles paid");
            }
            assertThat(puzzlePaid ? 0 : rest)
                    .as(account.ofCoins() ? "coins add up" : "records add up")
                    .isZero();
        });
        assertThat(world.<Integer>inStore(tx -> tx.count("""
                SELECT count(*) AS n FROM sanctions JOIN seats USING (platform, person) JOIN matches ON matches.id = match_id
                WHERE kind = 'bar' AND live = 1 AND matches.group_id = sanctions.group_id
                """)))
                .as("nobody plays where they are barred")
                .isZero();
        assertThat(world.<Integer>inStore(tx -> tx.count("""
                SELECT count(*) AS n FROM ratings r WHERE (rating - 1000, won, lost) <> (
                    SELECT total(iif(winner = r.person, points, -points)), total(winner = r.person), total(loser = r.person)
                    FROM rated_results WHERE group_id = r.group_id AND r.person IN (winner, loser) AND undone_by IS NULL)
                """)))
                .as("a rating is the sum of the results that stand")
                .isZero();
        assertThat(world.<Integer>inStore(tx -> tx.count("""
                SELECT count(*) AS n FROM winner_queue_places p LEFT JOIN winner_queues q ON q.id = queue_id
                WHERE q.id IS NULL OR place > 10
                    OR EXISTS (SELECT 1 FROM seats WHERE match_id = q.subject AND seats.person = p.person)
                """)))
                .as("a queue is bounded, and nobody waits behind their own match")
                .isZero();
        if (world.rowsIn("winner_queue_places") > 0) {
            seen.accept("queues for a winner");
        }
        checkDaresAndReminders();
        assertThat(world.<Integer>inStore(tx -> tx.count("""
                SELECT count(*) AS n FROM members m
                WHERE stars <> (SELECT total(r.stars) FROM rungs r WHERE r.platform = m.platform AND r.person = m.person)
                AND EXISTS (SELECT 1 FROM people p WHERE p.platform = m.platform AND p.person = m.person AND m.departed = 0)
                """)))
                .as("a member's stars are those of their rungs")
                .isZero();
        owed.clear();
        solvers.clear();
    }

    private void checkDaresAndReminders() {
        assertThat(world.<Integer>inStore(tx -> tx.count("""
                SELECT count(*) AS n FROM dares
                WHERE taken > 10 OR taken < (SELECT count(*) FROM dared_runs WHERE dare_id = dares.id)
                    OR EXISTS (SELECT 1 FROM rushes WHERE dare_id = dares.id AND (seed <> dares.seed
                        OR (platform, person) = (dares.platform, dares.person)))
                """)))
                .as("a dare has at most ten takers, who play its positions, and its host is none of them")
                .isZero();
        assertThat(world.<Integer>inStore(tx -> tx.count("""
                SELECT count(*) AS n FROM puzzle_reminders
                WHERE ignored > 3 OR NOT EXISTS (SELECT 1 FROM timers WHERE subject = puzzle_reminders.id)
                """)))
                .as("a reminder is due again, and is ignored at most three times")
                .isZero();
        Stream.of("dares", "dared_runs", "puzzle_reminders", "calls", "tournament_askers", "honours", "blocks")
                .filter(table -> world.rowsIn(table) > 0)
                .forEach(table -> seen.accept("audits with " + table));
    }

    /** The match as it was last committed, also if it has been purged since. */
    Optional<Match> match(String id) {
        return Optional.ofNullable(matches.get(id));
    }

    List<Match> liveMatches() {
        return matches.values().stream()
                .filter(match -> !match.isOver())
                .sorted(Comparator.comparing(Match::id))
                .toList();
    }

    /** Changes with anything that an act can bring about. */
    List<Integer> fingerprint() {
        audit();
        // A repeated press may hurry a card that is waiting, which can light a fuse or start a race. That is no act of
        // the player's.
        List<Object> deeds = matches.values().stream()
                .<Object>map(match -> List.of(
                        match.id(),
                        movesOf(match),
                        match.isOver(),
                        match.sides().red().prize(),
                        Stream.of(Seat.values()).map(match::hasAgreed).toList(),
                        Optional.ofNullable(match.turn().hint())))
                .toList();
        return Stream.concat(
                        Stream.of(Set.copyOf(deeds).hashCode()),
                        Stream.of("changes", "offers", "views", "chats", "winner_queue_places")
                                .map(world::rowsIn))
                .toList();
    }

    private void follow(Match match) {
        Match before = matches.put(match.id(), match);
        match.boards().forEach(board -> checkSticks(match, board));
        if (before != null) {
            checkStep(before, match);
            chargeForHint(before, match);
        }
        if (match.isOver() && (before == null || !before.isOver())) {
            settle(match);
        }
        countPlaces(match);
    }

    private static void checkSticks(Match match, Board board) {
        int[] rows = board.opening().rows().counts().stream()
                .mapToInt(Integer::intValue)
                .toArray();
        for (Board.Played played : board.moves()) {
            if (played.move() instanceof Move.Take take) {
                assertThat(take.count())
                        .as("sticks are conserved")
                        .isBetween(1, match.rules().mostFrom(rows[take.row()]));
                rows[take.row()] -= take.count();
            }
        }
        assertThat(IntStream.of(rows).sum() + board.dish(Seat.RED) + board.dish(Seat.BLUE))
                .as("sticks are conserved")
                .isEqualTo(board.opening().rows().total());
    }

    private void checkStep(Match before, Match match) {
        List<Board.Played> had = movesOf(before);
        List<Board.Played> has = movesOf(match);
        if (before.isOver()) {
            assertThat(List.of(match.phase(), has, prizesOf(match)))
                    .as("a result never changes")
                    .isEqualTo(List.of(before.phase(), had, prizesOf(before)));
        }
        if (match.options().duel() && match.boards().size() > before.boards().size()) {
            assertThat(before.phase() instanceof Phase.Racing race
                            && race.opening().equals(match.board().opening())
                            && match.board().moves().get(0).move() instanceof Move.Take)
                    .as("a duel's board begins with a take on the rows that were raced for")
                    .isTrue();
            seen.accept("races decided");
        }
        boolean undone = match.has(MatchFlag.UNDO) && has.size() == had.size() - 2;
        int kept = undone ? has.size() : had.size();
        assertThat(has.stream().limit(kept).toList()).as("no move is lost").isEqualTo(had.subList(0, kept));
        assertThat(match.step()).as("the step rises").isGreaterThanOrEqualTo(before.step() + (has.equals(had) ? 0 : 1));
        has.stream().skip(kept).forEach(played -> seen.accept(played.byFuse() ? "moves by the fuse" : "moves"));
    }

    private void chargeForHint(Match before, Match match) {
        if (before.turn().hint() == null
                && match.turn().hint() != null
                && Solver.moverWins(match.board().position(), match.rules())
                && hintsPaid.add(List.of(match.id(), match.board().position()))) {
            owe(playersOf(match).get(0), true, -HINT);
            seen.accept("hints bought");
        }
    }

    private void settle(Match match) {
        seen.accept("ended: " + ((Phase.Over) match.phase()).ending().code());
        if (!match.setup().origin().isEmpty()) {
            seen.accept("ended in: " + match.setup().origin().split("\\W", -1)[0]);
        }
        if (match.endedBy(Ending.PLAYED)) {
            assertThat(match.score(match.winner().orElseThrow()))
                    .as("the winner has most boards")
                    .isEqualTo(match.options().boards() / 2 + 1);
        }
        boolean counts = match.has(MatchFlag.COUNTED)
                && match.winner().isPresent()
                && !isEndedByABar(match)
                && match.movedBy(Seat.RED)
                && match.movedBy(Seat.BLUE)
                && match.options().fixedRows().map(rows -> rows.total() >= 12).orElse(true);
        playersOf(match).forEach(person -> owe(person, false, counts ? 1 : 0));
        List<SeatState.Prize> prizes = prizesOf(match);
        assertThat(prizes.get(0).rating() + prizes.get(1).rating())
                .as("ratings add up")
                .isZero();
        if (match.ratingNote() == RatingNote.COIN) {
            assertThat(match.endedBy(Ending.PLAYED)
                            && !match.options().duel()
                            && prizes.get(0).rating() == 0)
                    .as("the coin decides only a match that is played out, and moves no rating")
                    .isTrue();
            seen.accept("decided by the coin");
        }
        if (prizes.get(0).coins() > 0) {
            owe(playersOf(match).get(0), true, prizes.get(0).coins());
            seen.accept("prizes");
        }
        if (match.has(MatchFlag.PRACTICE) && match.winner().equals(Optional.of(Seat.RED))) {
            solvers.addAll(playersOf(match));
        }
    }

    private boolean isEndedByABar(Match match) {
        return match.endedBy(Ending.RESIGNED)
                && mustBePlayed(match)
                && playersOf(match).stream()
                        .anyMatch(person -> bars.contains(match.setup().group() + " " + person.id()));
    }

    private void countPlaces(Match match) {
        for (PersonId person : playersOf(match)) {
            Set<String> held = places.computeIfAbsent(person, unused -> new HashSet<>());
            if (match.isOver()) {
                held.remove(match.id());
            } else if (!match.has(MatchFlag.PRACTICE)
                    && held.add(match.id())
                    && held.size() >= MOST_MATCHES
                    && !mustBePlayed(match)) {
                assertThat(held).as("nobody exceeds five matches").hasSize(MOST_MATCHES);
                seen.accept("five matches at once");
            }
        }
    }

    /** A tournament does not wait for a player to have a place free. */
    private static boolean mustBePlayed(Match match) {
        return match.setup().terms().turnLimit() != null;
    }

    private void owe(PersonId person, boolean ofCoins, int amount) {
        owed.merge(new Account(person, ofCoins), amount, Integer::sum);
    }

    private static List<PersonId> playersOf(Match match) {
        return Stream.of(Seat.values())
                .flatMap(seat -> match.setup().human(seat).stream())
                .map(Player.Human::id)
                .toList();
    }

    private static List<SeatState.Prize> prizesOf(Match match) {
        return List.of(match.sides().red().prize(), match.sides().blue().prize());
    }

    private static List<Board.Played> movesOf(Match match) {
        return match.boards().stream().flatMap(board -> board.moves().stream()).toList();
    }
}
