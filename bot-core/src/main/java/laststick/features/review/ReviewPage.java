package laststick.features.review;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.base.Coded;
import laststick.rules.match.Analysis;
import laststick.rules.nim.Position;

/** What a button of a review asks for. Boards and moves count from 0. */
record ReviewPage(Kind kind, int board, int move) {
    private static final Pattern SHAPE = Pattern.compile("([a-z]+)\\.([0-9])\\.([0-9]{1,3})\\.[a-z]+");

    enum Kind implements Coded {
        /** One move, explained. */
        MOVE,
        /** The part of the list of moves that holds this one. */
        LIST,
        /** The position before this move, to be played. */
        RETRY
    }

    /** The page that an action names, if the match has it. */
    static Optional<ReviewPage> parse(String action, List<Analysis> boards) {
        Matcher fields = SHAPE.matcher(action);
        if (!fields.matches()) {
            return Optional.empty();
        }
        int board = Integer.parseInt(fields.group(2));
        int move = Integer.parseInt(fields.group(3));
        return Coded.find(Kind.values(), fields.group(1))
                .map(kind -> new ReviewPage(kind, board, move))
                .filter(page -> page.isIn(boards));
    }

    boolean isIn(List<Analysis> boards) {
        return board >= 0
                && board < boards.size()
                && move >= 0
                && move < boards.get(board).moves().size();
    }

    /** The position before this move, if the move lost the win. */
    Optional<Position> beforeSlip(List<Analysis> boards) {
        return Optional.of(boards.get(board).moves().get(move))
                .filter(Analysis.Judged::lostTheWin)
                .map(Analysis.Judged::before);
    }

    /** @param role sets apart two buttons that lead to the same page, since no two on a card may send the same */
    String action(String role) {
        return kind.code() + "." + board + "." + move + "." + role;
    }
}
