package laststick.rules.match;

/**
 * The matches that were played on the same card before this one.
 *
 * @param red how many of them Red won
 * @param last the id of the latest, or empty if there is none or none of its boards was finished
 */
public record Series(int red, int blue, String last) {
    public static final Series NONE = new Series(0, 0, "");

    /** The series with this match in it, once it has a winner. */
    public static Series including(Match match) {
        Series before = match.setup().earlier();
        boolean played = !match.boards().isEmpty() && match.boards().get(0).isOver();
        return match.winner()
                .map(winner -> new Series(
                        before.red + (winner == Seat.RED ? 1 : 0),
                        before.blue + (winner == Seat.BLUE ? 1 : 0),
                        played ? match.id() : ""))
                .orElse(before);
    }
}
