package laststick.features.ladder;

import java.util.List;
import java.util.stream.Stream;
import laststick.features.lessons.Lesson;
import laststick.features.players.Results;
import laststick.rules.match.Analysis;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.rules.nim.Level;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.options.Option;
import laststick.rules.options.PartialOptions;
import laststick.rules.options.ResolvedOptions;

/** What a rung asks for. */
sealed interface Goal {
    /** A lesson's right answer earns every star. */
    record Study(Lesson lesson) implements Goal {}

    /** A position to play out against Perfect. A win there has no slip, so it earns every star. */
    record Solve(Position position) implements Goal {}

    /**
     * A match or a duel against the bot.
     *
     * @param terms what any match must have to count. A higher level will do.
     * @param deal the rest of the options, when the ladder opens it. Without {@code starts} the player chooses who does.
     */
    record Win(PartialOptions terms, PartialOptions deal) implements Goal {
        int starsFor(Match won) {
            if (!Results.counts(won) || !Stream.of(Option.values()).allMatch(option -> meets(won.options(), option))) {
                return 0;
            }
            if (won.sides().red().helped()) {
                return 1;
            }
            boolean slipped = Analysis.of(won).stream()
                    .flatMap(board -> board.moves().stream())
                    .anyMatch(move -> move.mover() == Seat.RED && move.isSlip());
            return slipped ? 2 : 3;
        }

        private boolean meets(ResolvedOptions played, Option option) {
            return terms.get(option)
                    .map(wanted -> option == Option.LEVEL
                            ? played.level().stars() >= Level.of(wanted).stars()
                            : played.applies(option) && played.get(option).equals(wanted))
                    .orElse(true);
        }
    }

    /** The scores in the rush that earn each star. */
    record Score(List<Integer> marks) implements Goal {
        Score(int first, int second, int third) {
            this(List.of(first, second, third));
        }

        int starsFor(int solved) {
            return (int) marks.stream().filter(mark -> solved >= mark).count();
        }
    }

    static Goal solve(String rows) {
        return new Solve(Position.opening(Rows.parse(rows), false));
    }

    /** It is a single board, unless the options say otherwise. */
    static Goal win(String terms, String deal) {
        return new Win(PartialOptions.stored(terms), PartialOptions.stored("boards=1 " + deal));
    }
}
