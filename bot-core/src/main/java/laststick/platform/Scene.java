package laststick.platform;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the card of a match shows, as data, so that no adapter has to read its text or its labels.
 *
 * @param rows from row A on; while someone chooses who starts, those of the coming board
 * @param lift the sticks that the mover has lifted, which still count as left in their row
 * @param lastMove the latest move on these rows
 * @param mover who must move or choose now
 * @param lastWins whether taking the last stick wins
 * @param deadline when the fuse or a time limit runs out, whichever is sooner
 * @param controls the card's buttons, in reading order. Only what is legal has one.
 */
public record Scene(
        Stage stage,
        List<Row> rows,
        @Nullable Take lift,
        @Nullable LastMove lastMove,
        @Nullable Colour mover,
        Participant red,
        Participant blue,
        boolean lastWins,
        @Nullable Countdown deadline,
        @Nullable FinalResult result,
        List<Control> controls) {

    public Scene {
        rows = List.copyOf(rows);
        controls = List.copyOf(controls);
    }

    Scene onClockBehindBy(Duration lead) {
        Countdown moved =
                deadline == null ? null : new Countdown(deadline.endsAt().minus(lead), deadline.length());
        return new Scene(stage, rows, lift, lastMove, mover, red, blue, lastWins, moved, result, controls);
    }

    public Participant player(Colour colour) {
        return colour == Colour.RED ? red : blue;
    }

    /** The first button with this role. */
    public Optional<Button> button(Role role) {
        return controls.stream()
                .filter(control -> control.role() == role)
                .map(Control::button)
                .findFirst();
    }

    /** Tells the two players apart. */
    public enum Colour {
        RED,
        BLUE
    }

    /** What the match is waiting for. */
    public enum Stage {
        /** Both players to press Ready. */
        GATHERING,
        /** The mover to choose who starts. */
        CHOOSING,
        PLAYING,
        /** An animation to pass: the 3-2-1 before a board, or the flare after it. There is no mover and no button. */
        ANIMATING,
        OVER,
        /** A duel's rows, which are about to be dealt. There are none yet. */
        PREPARING,
        /** Either player to make a duel's first move. There is no mover, and a {@link Role#PICK} takes at once. */
        RACING
    }

    /** How many sticks a row has, and how many it began with. */
    public record Row(int left, int began) {}

    /** So many sticks from one row, where row A is 0. */
    public record Take(int row, int count) {}

    /**
     * A move that has been made.
     *
     * @param take null for a pass
     * @param byFuse whether the fuse burnt out and made it
     */
    public record LastMove(Colour by, @Nullable Take take, boolean byFuse) {}

    /**
     * One of the two players.
     *
     * @param person null for the bot, and for someone who has asked to be forgotten
     * @param score the boards that they have won
     * @param dish the sticks that they have taken from these rows
     * @param token whether they may still pass on this board
     */
    public record Participant(
            String name, @Nullable PersonId person, boolean bot, int score, int dish, boolean token) {}

    /** When a time ends, and its whole length, of which a burning fuse shows the part that is left. */
    public record Countdown(Instant endsAt, Duration length) {}

    /**
     * How the match ended.
     *
     * @param winner null if it closed with no result
     * @param line the card's line that says so
     */
    public record FinalResult(@Nullable Colour winner, Text line) {}

    /**
     * A button, and what it is for.
     *
     * @param take the sticks of a {@link Role#PICK}
     * @param hinted whether a hint is pointing to it
     */
    public record Control(
            Button button, Role role, @Nullable Take take, boolean hinted) {}

    /** What a button is for. */
    public enum Role {
        /** Takes sticks. Where there is a {@link #TAKE} it lifts them first, and takes them when pressed again. */
        PICK,
        /** Takes what is lifted. */
        TAKE,
        PUT_BACK,
        PASS,
        HINT,
        UNDO,
        I_START,
        RIVAL_STARTS,
        READY,
        /** Counts at the second press, from half a second after the first. */
        RESIGN,
        CLAIM,
        HELP,
        REMATCH,
        NEXT_LEVEL,
        /** Opens the match at the table. */
        TABLE,
        /** Added by another feature, as Review is. */
        OTHER
    }
}
