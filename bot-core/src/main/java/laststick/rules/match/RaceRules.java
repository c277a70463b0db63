package laststick.rules.match;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import laststick.rules.nim.Level;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;

/**
 * The steps of a duel's race for the first move, as they happen at one moment.
 *
 * <p>Each player is timed from when the rows reached them, so a slow card costs nothing.
 */
public record RaceRules(Instant now, RandomGenerator random) {
    /** Cards that arrive this close together count as arriving at once. */
    private static final Duration AT_ONCE = Duration.ofMillis(250);

    /** Notes that the seat has been shown the current step. Outside a race and its lead-up that changes nothing. */
    public static Match shown(Match match, Seat seat, Instant at) {
        if (match.phase() instanceof Phase.Preparing preparing) {
            return match.in(new Phase.Preparing(preparing.seen().with(seat, at)));
        }
        return match.phase() instanceof Phase.Racing race
                ? match.in(new Phase.Racing(race.opening(), race.seen().with(seat, at), race.held()))
                : match;
    }

    /** When the last of the people had been shown the lead-up, or when the race is decided unless someone is quicker. */
    static Optional<Instant> dueAt(Match match) {
        if (match.phase() instanceof Phase.Preparing preparing) {
            Optional<Instant> red = preparing.seen().of(Seat.RED);
            Optional<Instant> blue =
                    match.setup().againstBot() ? red : preparing.seen().of(Seat.BLUE);
            return red.flatMap(one -> blue.map(other -> one.isAfter(other) ? one : other));
        }
        if (!(match.phase() instanceof Phase.Racing race)) {
            return Optional.empty();
        }
        Phase.Racing.Entry held = race.held();
        if (held != null) {
            return race.seen().of(held.seat().rival()).map(seen -> seen.plus(held.after()));
        }
        return race.seen()
                .of(Seat.RED)
                .filter(seen -> match.setup().againstBot())
                .map(seen -> seen.plus(match.options().level().raceDelay()));
    }

    /** Takes the step that has fallen due: deals the rows, or makes the held take or the bot's. */
    public Match proceed(Match match) {
        if (!(match.phase() instanceof Phase.Racing race)) {
            return match.stepTo(
                    new Phase.Racing(match.options().deal(random), ShownTimes.NONE, null), match.boards(), now);
        }
        Phase.Racing.Entry held = race.held();
        if (held != null) {
            return start(match, race, held);
        }
        Level level = match.options().level();
        Position noPass = Position.opening(race.opening().rows(), false);
        Move.Take take = (Move.Take) level.move(noPass, match.rules(), random);
        return start(match, race, new Phase.Racing.Entry(Seat.BLUE, take, level.raceDelay()));
    }

    /** After a break that may have cost one side more than the other: the bot's delay begins again, or people get new rows. */
    public Match restart(Match match) {
        return match.setup().againstBot() && match.phase() instanceof Phase.Racing race
                ? match.in(new Phase.Racing(race.opening(), new ShownTimes(now, null), null))
                : match.stepTo(new Phase.Preparing(ShownTimes.NONE), match.boards(), now);
    }

    /**
     * Stops a race against the bot, or its lead-up. The next has new rows, so that these cannot be studied meanwhile.
     *
     * @param untilReady whether it waits for a press of Ready, rather than for its player to be shown the lead-up
     */
    public Match callOff(Match match, boolean untilReady) {
        return untilReady
                ? match.stepTo(new Phase.Gathering(), match.boards(), now)
                        .with(Seat.RED, side -> side.agreed(null))
                        .with(Seat.BLUE, side -> side.agreed(now))
                : match.stepTo(new Phase.Preparing(ShownTimes.NONE), match.boards(), now);
    }

    /** A player's try for the first move. */
    MoveResult enter(Match match, Phase.Racing race, Seat seat, Move move) {
        if (!(move instanceof Move.Take take) || !race.opening().allows(take, match.rules())) {
            return move instanceof Move.Take ? IllegalMove.NO_SUCH_TAKE : IllegalMove.NO_FIRST_PASS;
        }
        // A press can overtake the platform's word that the card arrived.
        Instant seen = race.seen()
                .of(seat)
                .filter(at -> !at.isAfter(now))
                .or(() -> race.seen().of(seat.rival()).filter(at -> !at.isAfter(now)))
                .orElse(match.turn().since());
        Phase.Racing.Entry entry = new Phase.Racing.Entry(seat, take, Duration.between(seen, now));
        Phase.Racing.Entry held = race.held();
        if (held != null && held.seat() == seat) {
            return IllegalMove.ALREADY_AGREED;
        }
        if (held != null && held.after().compareTo(entry.after()) <= 0) {
            return IllegalMove.BEATEN;
        }
        boolean rivalHadAsLong = match.setup().againstBot()
                || race.seen()
                        .of(seat.rival())
                        .filter(at -> !at.isAfter(seen.plus(AT_ONCE)))
                        .isPresent();
        Match entered = match.touched(now);
        return held != null || rivalHadAsLong
                ? start(entered, race, entry)
                : entered.in(new Phase.Racing(race.opening(), race.seen().with(seat, seen), entry));
    }

    private Match start(Match match, Phase.Racing race, Phase.Racing.Entry first) {
        List<Board> boards = new ArrayList<>(match.boards());
        boards.add(
                new Board(race.opening(), first.seat(), List.of(new Board.Played(first.take(), false)), first.after()));
        return match.with(first.seat(), side -> side.afterMove(false)).stepTo(new Phase.Playing(), boards, now);
    }
}
