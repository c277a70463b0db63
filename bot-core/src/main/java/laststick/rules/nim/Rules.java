package laststick.rules.nim;

/**
 * The two choices that change which moves are legal and who wins.
 *
 * @param capped whether a turn takes at most {@value #CAP} sticks
 */
public record Rules(boolean lastWins, boolean capped) {
    public static final int CAP = 3;

    /** The most that one turn may take from a row of this size. */
    public int mostFrom(int sticks) {
        return capped ? Math.min(sticks, CAP) : sticks;
    }
}
