package laststick.rules.match;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import laststick.base.Coded;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Solver;
import org.jspecify.annotations.Nullable;

/**
 * A match as stored text: {@code key=value} words, with times in epoch milliseconds and whatever is unset left out.
 *
 * <pre>
 * step=3 phase=playing boards=1-3-5-7/11/red/D2,pass,C1! since=1767225600000 active=1767225590000 red.burnouts=1
 * </pre>
 *
 * A board is its layout, the starter's and the rival's token, the starter, and the moves, with {@code !} on the fuse's.
 * In a duel the milliseconds that its first move took follow.
 */
public final class MatchFormat {
    /** Stored with each match. A change that this reader could not follow takes the next number. */
    public static final int NUMBER = 1;

    private MatchFormat() {}

    /** Leaves out the fuse and the setup, but for its series, which are stored where queries can reach them. */
    public static String write(Match match) {
        Fields fields = new Fields();
        Turn turn = match.turn();
        fields.put("step", match.step());
        fields.put("phase", write(match.phase()));
        fields.put("boards", match.boards().stream().map(MatchFormat::write).collect(Collectors.joining(";")));
        fields.put("since", turn.since());
        fields.put("active", match.activeAt());
        fields.put("lift", turn.lift() == null ? "" : turn.lift().code());
        fields.put("hint", turn.hint() == null ? "" : turn.hint().code());
        fields.put("reminded", turn.reminded() ? 1 : 0);
        Series earlier = match.setup().earlier();
        fields.put("series_red", earlier.red());
        fields.put("series_blue", earlier.blue());
        fields.put("after", earlier.last());
        for (Seat seat : Seat.values()) {
            SeatState side = match.sides().of(seat);
            fields.put(seat.code() + ".seen", turn.seen().of(seat).orElse(null));
            fields.put(seat.code() + ".agreed", side.agreedAt());
            fields.put(seat.code() + ".duel", side.wantsDuel() ? 1 : 0);
            fields.put(seat.code() + ".burnouts", side.burnouts());
            fields.put(seat.code() + ".resign", side.resignAskedAt());
            fields.put(seat.code() + ".helped", side.helped() ? 1 : 0);
            fields.put(seat.code() + ".coins", side.prize().coins());
            fields.put(seat.code() + ".rating", side.prize().rating());
            fields.put(seat.code() + ".rated", side.prize().newRating());
            fields.put(seat.code() + ".note", side.prize().note().code());
            fields.put(seat.code() + ".called", side.called() ? 1 : 0);
            fields.put(
                    seat.code() + ".hints",
                    side.hints().stream().map(MatchFormat::write).collect(Collectors.joining(";")));
        }
        return fields.toString();
    }

    public static Match read(Setup setup, String state, @Nullable Instant fuseUntil) {
        Fields fields = Fields.parse(state);
        Turn turn = new Turn(
                requireNonNull(fields.time("since")),
                new ShownTimes(fields.time(Seat.RED.code() + ".seen"), fields.time(Seat.BLUE.code() + ".seen")),
                (Move.Take) Move.parse(fields.text("lift")).orElse(null),
                Move.parse(fields.text("hint")).orElse(null),
                fuseUntil,
                fields.number("reminded") == 1);
        PerSeat<SeatState> sides = PerSeat.from(seat -> new SeatState(
                fields.time(seat.code() + ".agreed"),
                fields.number(seat.code() + ".burnouts"),
                fields.time(seat.code() + ".resign"),
                fields.number(seat.code() + ".helped") == 1,
                new SeatState.Prize(
                        fields.number(seat.code() + ".coins"),
                        fields.number(seat.code() + ".rating"),
                        fields.number(seat.code() + ".rated"),
                        Coded.stored(RatingNote.values(), fields.text(seat.code() + ".note"))),
                fields.number(seat.code() + ".called") == 1,
                split(fields.text(seat.code() + ".hints"), ";").stream()
                        .map(MatchFormat::readHint)
                        .toList(),
                fields.number(seat.code() + ".duel") == 1));
        List<Board> boards = split(fields.text("boards"), ";").stream()
                .map(MatchFormat::readBoard)
                .toList();
        Phase phase = readPhase(split(fields.text("phase"), "/"));
        Series earlier = new Series(fields.number("series_red"), fields.number("series_blue"), fields.text("after"));
        return withItsHint(new Match(
                setup.after(earlier),
                fields.number("step"),
                phase,
                boards,
                turn,
                sides,
                requireNonNull(fields.time("active"))));
    }

    /** Earlier releases stored only the current turn's hint. */
    private static Match withItsHint(Match match) {
        Move given = match.turn().hint();
        return given != null && Solver.moverWins(match.board().position(), match.rules())
                ? match.with(
                        match.board().toMove(),
                        side -> side.afterHint(new Hint(match.board().position(), given)))
                : match;
    }

    /** As in {@code grants=counted,rated ready=600 turn=300}, with the limits in seconds. */
    public static String write(MatchPolicy terms) {
        Fields fields = new Fields();
        fields.put(
                "grants", terms.granted().stream().map(MatchFlag::code).sorted().collect(Collectors.joining(",")));
        fields.put("ready", terms.readyLimit() == null ? 0 : terms.readyLimit().toSeconds());
        fields.put("turn", terms.turnLimit() == null ? 0 : terms.turnLimit().toSeconds());
        return fields.toString();
    }

    public static MatchPolicy readTerms(String text) {
        Fields fields = Fields.parse(text);
        Set<MatchFlag> granted =
                split(fields.text("grants"), ",").stream().map(MatchFlag::of).collect(Collectors.toSet());
        return new MatchPolicy(granted, fields.seconds("ready"), fields.seconds("turn"));
    }

    private static String write(Phase phase) {
        if (phase instanceof Phase.Choosing choosing) {
            return "choosing/" + write(choosing.opening()) + "/"
                    + choosing.chooser().code();
        }
        if (phase instanceof Phase.Over over) {
            return "over/" + over.ending().code()
                    + (over.winner() == null ? "" : "/" + over.winner().code());
        }
        if (phase instanceof Phase.Preparing preparing) {
            return "preparing/" + write(preparing.seen());
        }
        if (phase instanceof Phase.Racing race) {
            Phase.Racing.Entry held = race.held();
            return "racing/" + write(race.seen()) + "/" + write(race.opening())
                    + (held == null
                            ? ""
                            : "/" + held.seat().code() + "/" + held.take().code() + "/"
                                    + held.after().toMillis());
        }
        return phase instanceof Phase.Playing ? "playing" : "gathering";
    }

    private static Phase readPhase(List<String> parts) {
        return switch (parts.get(0)) {
            case "gathering" -> new Phase.Gathering();
            case "playing" -> new Phase.Playing();
            case "choosing" -> new Phase.Choosing(Seat.of(parts.get(3)), readPosition(parts.get(1), parts.get(2)));
            case "preparing" -> new Phase.Preparing(readSightings(parts));
            case "racing" ->
                new Phase.Racing(
                        readPosition(parts.get(3), parts.get(4)),
                        readSightings(parts),
                        parts.size() == 5
                                ? null
                                : new Phase.Racing.Entry(
                                        Seat.of(parts.get(5)),
                                        (Move.Take) Move.parse(parts.get(6)).orElseThrow(),
                                        millis(parts.get(7))));
            case "over" -> new Phase.Over(parts.size() > 2 ? Seat.of(parts.get(2)) : null, Ending.of(parts.get(1)));
            default -> throw new IllegalArgumentException("Unknown stored phase: " + parts);
        };
    }

    private static String write(ShownTimes seen) {
        return Arrays.stream(Seat.values())
                .map(seat -> seen.of(seat)
                        .map(at -> Long.toString(at.toEpochMilli()))
                        .orElse(""))
                .collect(Collectors.joining("/"));
    }

    private static ShownTimes readSightings(List<String> parts) {
        return new ShownTimes(time(parts.get(1)), time(parts.get(2)));
    }

    private static @Nullable Instant time(String text) {
        return text.isEmpty() ? null : Instant.EPOCH.plus(millis(text));
    }

    private static Duration millis(String text) {
        return Duration.ofMillis(Long.parseLong(text));
    }

    private static String write(Board board) {
        StringBuilder text = new StringBuilder(write(board.opening()));
        text.append('/').append(board.starter().code()).append('/');
        String comma = "";
        for (Board.Played played : board.moves()) {
            text.append(comma).append(played.move().code()).append(played.byFuse() ? "!" : "");
            comma = ",";
        }
        return board.raceTime() == null
                ? text.toString()
                : text + "/" + board.raceTime().toMillis();
    }

    private static Board readBoard(String text) {
        List<String> parts = split(text, "/");
        List<Board.Played> moves = split(parts.get(3), ",").stream()
                .map(code -> new Board.Played(Move.parse(code.replace("!", "")).orElseThrow(), code.endsWith("!")))
                .toList();
        return new Board(
                readPosition(parts.get(0), parts.get(1)),
                Seat.of(parts.get(2)),
                moves,
                parts.size() > 4 ? millis(parts.get(4)) : null);
    }

    private static String write(Hint hint) {
        return write(hint.position()) + "/" + hint.move().code();
    }

    private static Hint readHint(String text) {
        List<String> parts = split(text, "/");
        return new Hint(
                readPosition(parts.get(0), parts.get(1)),
                Move.parse(parts.get(2)).orElseThrow());
    }

    private static String write(Position position) {
        return position.rows() + "/" + (position.moverHasToken() ? 1 : 0) + (position.rivalHasToken() ? 1 : 0);
    }

    private static Position readPosition(String rows, String tokens) {
        return new Position(Rows.parse(rows), tokens.charAt(0) == '1', tokens.charAt(1) == '1');
    }

    private static List<String> split(String text, String separator) {
        return text.isEmpty() ? List.of() : List.of(text.split(separator, -1));
    }
}
