package laststick.platform;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game as one card or page shows it. A card's buttons, the terminal's cursor and the whole of the table's page come from
 * it. A seat is an index into {@link #seats}, and all wording is plain text in the reader's language.
 *
 * @param step rises with each move, Undo and change of stage
 * @param own the seats that are played from this card or page
 * @param boards oldest first. One that is being chosen or raced for is not among them.
 * @param nextRows the rows of such a board
 * @param caption on a card only its outcome, since the card's text says the rest
 * @param actions in the order of a card's buttons
 */
public record Scene(
        String id,
        int step,
        Stage stage,
        Terms rules,
        List<Participant> seats,
        List<Integer> own,
        List<Layout> boards,
        @Nullable List<Integer> nextRows,
        Turn turn,
        @Nullable Integer winner,
        Caption caption,
        List<Action> actions) {

    /** What the game is waiting for. */
    public enum Stage {
        /** The players to press Ready. */
        GATHERING,
        /** The mover to choose who starts. */
        CHOOSING,
        /** A duel's rows, which are about to be dealt. There are none yet. */
        PREPARING,
        /** Either player to make a duel's first move. There is no mover. */
        RACING,
        PLAYING,
        /** A card's animation to pass: the 3-2-1 before a board, or the flare after it. There is no mover and no action. */
        ANIMATING,
        OVER
    }

    /**
     * The rules, as far as a screen needs them.
     *
     * @param mostPerTurn how many sticks may be taken at once, if the row has them
     * @param level the code of the bot's, or empty
     */
    public record Terms(boolean lastWins, int mostPerTurn, int boardsToWin, boolean duel, String level) {}

    /**
     * Whoever has a seat.
     *
     * @param level the name of a bot's level, and null for a person
     * @param agreed whether they have pressed Ready, or at the end Rematch
     * @param place only in a party: where they finished, or 0 while they are in
     */
    public record Participant(
            String name,
            @Nullable String level,
            boolean agreed,
            @Nullable Integer place) {
        public Participant(String name, @Nullable String level, boolean agreed) {
            this(name, level, agreed, null);
        }
    }

    /**
     * One board.
     *
     * @param rows the sticks in each row as it opened
     * @param tokens the seats that held a pass token then
     */
    public record Layout(
            List<Integer> rows,
            List<Integer> tokens,
            int starter,
            List<Played> moves,
            @Nullable Integer winner) {}

    /** A move that has been made. A pass has a count of 0. */
    public record Played(int row, int count, int seat, boolean byFuse) {}

    /** So many sticks from one row, where row A is 0. A pass has a count of 0. */
    public record Pick(int row, int count) {}

    /**
     * The turn that is under way.
     *
     * @param mover who must move or choose
     * @param lift the sticks that they have lifted, which still count as left in their row
     * @param hint only on the screen of the player who asked for it
     * @param limitMillis what is left of a time limit
     */
    public record Turn(
            @Nullable Integer mover,
            @Nullable Pick lift,
            @Nullable Pick hint,
            @Nullable Fuse fuse,
            @Nullable Long limitMillis) {
        public static final Turn NOBODYS = new Turn(null, null, null, null, null);
    }

    /** A turn's whole time and, once it is lit, what is left of it. */
    public record Fuse(long millis, @Nullable Long leftMillis) {
        public static Fuse of(Duration length, @Nullable Instant end, Instant now) {
            return new Fuse(length.toMillis(), end == null ? null : millisUntil(end, now));
        }
    }

    /**
     * What is said besides the moves, the turn and the clocks.
     *
     * @param title such as a tournament's round, or empty
     * @param outcome the line that names the winner or says why there is none, and empty until the end
     */
    public record Caption(String title, String heading, List<String> notes, String outcome) {}

    /**
     * Something that can be done in the game.
     *
     * @param code what a page sends for it
     * @param seats who may do it now
     * @param pick the sticks of a {@link Role#PICK}
     */
    public record Action(
            String code,
            Button button,
            Role role,
            List<Integer> seats,
            @Nullable Pick pick) {
        public Action(String code, Button button, Role role, List<Integer> seats) {
            this(code, button, role, seats, null);
        }

        public String label() {
            return button.label();
        }
    }

    /** What an action is for, which decides where it goes and how it looks. */
    public enum Role {
        /** Takes sticks. Where there is a {@link #TAKE} it lifts them first, and takes them when pressed again. */
        PICK(true, false),
        TAKE(true, false),
        PUT_BACK(true, false),
        PASS(true, true),
        /** Hint and Undo. A page keeps their places while nobody may use them. */
        AID(true, true),
        /** The way on, such as Ready or Rematch. */
        MAIN(true, true),
        /** Another way on, beside a main one. */
        MINOR(true, true),
        CLAIM(true, true),
        /** Asks for a second press. */
        RESIGN(true, true),
        /** Leads to the table. */
        TABLE(true, false),
        /** What else a card has at its foot, such as help. */
        FOOT(true, false),
        /** Added by another feature, and answered with a message. */
        ADDED(true, false),
        /** Added by another feature, to open a game in this one's place. */
        AGAIN(true, true),
        /** Has a page ask for the first open rung of the ladder. */
        ONWARD(false, true),
        /** Opens the page's screen that its code names. */
        PLACE(false, true),
        /** The same for the screen above this game, where Back leads: a tournament's bracket. */
        ABOVE(false, true),
        /** Steps through a finished match on the page's own board. */
        REVIEW(false, true);

        private final boolean onCards;
        private final boolean onPages;

        Role(boolean onCards, boolean onPages) {
            this.onCards = onCards;
            this.onPages = onPages;
        }

        public boolean onCards() {
            return onCards;
        }
    }

    public static long millisUntil(Instant end, Instant now) {
        return Math.max(0, Duration.between(now, end).toMillis());
    }

    /** The sticks that are left on the latest board, or that lie ready for the next. */
    public List<Integer> rows() {
        if (nextRows != null || boards.isEmpty() || stage == Stage.PREPARING) {
            return requireNonNullElse(nextRows, List.of());
        }
        Layout board = boards.get(boards.size() - 1);
        List<Integer> left = new ArrayList<>(board.rows);
        board.moves.forEach(move -> left.set(move.row, left.get(move.row) - move.count));
        return left;
    }

    /** The boards that a seat has won. */
    public long score(int seat) {
        return boards.stream()
                .filter(board -> Objects.equals(board.winner, seat))
                .count();
    }

    /** The first button with this role. */
    public Optional<Button> button(Role role) {
        return actions.stream()
                .filter(action -> action.role == role)
                .map(Action::button)
                .findFirst();
    }

    /** The same boards with nobody to move. */
    public Scene animating() {
        Caption untold = new Caption(caption.title, caption.heading, List.of(), "");
        return new Scene(
                id, step, Stage.ANIMATING, rules, seats, own, boards, null, Turn.NOBODYS, null, untold, List.of());
    }

    /** A finished game under another id, with nothing left to do but review it. */
    public Scene archivedAs(String place) {
        List<Action> review =
                actions.stream().filter(action -> action.role == Role.REVIEW).toList();
        return new Scene(place, step, stage, rules, seats, own, boards, nextRows, turn, winner, caption, review);
    }

    /** Without the actions that only a card has, and with these notes at the end. */
    public Scene onPage(List<String> moreNotes) {
        List<String> notes =
                Stream.concat(caption.notes.stream(), moreNotes.stream()).toList();
        return new Scene(
                id,
                step,
                stage,
                rules,
                seats,
                own,
                boards,
                nextRows,
                turn,
                winner,
                new Caption(caption.title, caption.heading, notes, caption.outcome),
                actions.stream().filter(action -> action.role.onPages).toList());
    }
}
