package laststick.testkit.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the cards that a baseline shows. They follow the match that {@link Regulars} play, and are about as large as the
 * real ones.
 *
 * @param text with {@code <b>} and {@code <code>} for its markup
 * @param rows the buttons' labels
 */
record CannedCard(int number, String text, List<List<String>> rows) {
    private static final String BEFORE_NUMBER = "1:m:0123456789ab:";
    private static final String HEADING = "<b>Last stick loses</b> · Best of 3";
    private static final int[] OPENING = {1, 3, 5, 7};
    private static final int BOARDS = 3;

    /** The challenge, the match to its end, the leaderboard, and a record. */
    static final List<CannedCard> ALL = all();

    static CannedCard forCommand(String name) {
        return switch (name) {
            case "top" -> ALL.get(ALL.size() - 2);
            case "stats" -> ALL.get(ALL.size() - 1);
            default -> ALL.get(0);
        };
    }

    static CannedCard afterPress(String data) {
        return ALL.get(Integer.parseInt(data, BEFORE_NUMBER.length(), data.lastIndexOf(':'), 10) + 1);
    }

    String data(String label) {
        return BEFORE_NUMBER + number + ":" + label;
    }

    private static List<CannedCard> all() {
        List<CannedCard> cards = new ArrayList<>();
        add(
                cards,
                "⚔️ Ada challenges Ben!\n" + HEADING + "\n⏳ Expires in 10 minutes",
                List.of(List.of("Accept", "Decline"), List.of("Cancel", "Rules")));
        for (int board = 1; board <= BOARDS; board++) {
            addBoard(cards, board);
        }
        add(
                cards,
                "🏅 <b>Leaderboard</b>\n" + "🥇 Ada · <b>1016</b> (1–0)\n".repeat(6),
                List.of(List.of("Month", "Rush", "Puzzle"), List.of("Ladder", "Parties", "Champions")));
        add(cards, "📊 Ben\n👥 Friends: 0 won, 1 lost\n📈 Rating here 984, rank 2\n🪙 100 coins", List.of());
        return List.copyOf(cards);
    }

    private static void addBoard(List<CannedCard> cards, int board) {
        int[] left = OPENING.clone();
        int moves = board - 1;
        for (int row = 0; row < left.length; row++) {
            while (left[row] > 0) {
                String mover = moves++ % 2 == 0 ? "Ada" : "Ben";
                add(cards, picture(board, left) + "▶ " + mover + " to move", takes(left));
                left[row] = Math.max(0, left[row] - 2);
            }
        }
        if (board < BOARDS) {
            add(
                    cards,
                    picture(board, left) + "▶ Ben, who starts?",
                    List.of(List.of("I start", "Rival starts", "Resign", "?")));
        } else {
            add(cards, picture(board, left) + "🏆 Ada wins 2 – 1.", List.of(List.of("Rematch", "Review", "Share")));
        }
    }

    private static String picture(int board, int[] left) {
        StringBuilder text = new StringBuilder(HEADING + " · Board " + board + "\n🔴 Ada 🎟 0 – 0 🎟 Ben 🔷\n\n");
        for (int row = 0; row < left.length; row++) {
            text.append("<code>" + letter(row) + " " + left[row] + "</code>  ");
            text.append("📍".repeat(left[row]) + "▫️".repeat(OPENING[row] - left[row]) + "\n");
        }
        return text + "\nBen took 2 from C.\n";
    }

    private static List<List<String>> takes(int[] left) {
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < left.length; row++) {
            String letter = letter(row);
            if (left[row] > 0) {
                rows.add(IntStream.rangeClosed(1, left[row])
                        .mapToObj(count -> letter + count)
                        .toList());
            }
        }
        rows.add(List.of("Pass", "Resign", "?"));
        return rows;
    }

    private static String letter(int row) {
        return Character.toString('A' + row);
    }

    private static void add(List<CannedCard> cards, String text, List<List<String>> rows) {
        cards.add(new CannedCard(cards.size(), text, rows));
    }
}
