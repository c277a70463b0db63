package laststick.features.lessons;

import java.util.Optional;
import laststick.base.Coded;
import laststick.platform.Text;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import laststick.runtime.text.Words;

/** The lessons, each with the position that ends it. Its wording is under {@code lesson.CODE}. */
public enum Lesson implements Coded {
    COPY(Rows.of(3, 5)),
    PAIRS(Rows.of(1, 4, 7)),
    SWITCH(Rows.of(1, 1, 5)),
    TOKEN(Rows.of(2, 4, 5)),
    /** Lost, and with just enough sticks that taking one leaves Hard a chance to slip. */
    STALL(Rows.of(2, 4, 6)),
    /** The classic rows after C3. */
    CLASSIC(Rows.of(1, 3, 2, 7));

    public static final Rules RULES = new Rules(false, false);

    private final String rows;

    Lesson(Rows rows) {
        this.rows = rows.toString();
    }

    public static Optional<Lesson> of(String code) {
        return Coded.find(values(), code);
    }

    public Text say(Words words, String part) {
        return words.text("lesson." + code() + "." + part);
    }

    Position position() {
        return Position.opening(Rows.parse(rows), this == TOKEN);
    }

    /** The move that an untrusted code names, if it can be made here. */
    public Optional<Move> moveOf(String code) {
        return Move.parse(code).filter(move -> position().allows(move, RULES));
    }

    public boolean isSolvedBy(Move move) {
        return this == STALL
                ? move instanceof Move.Take take && take.count() == 1
                : Solver.winningMoves(position(), RULES).contains(move);
    }

    /** Whether answers are explained in 4s, 2s and 1s. The first lesson comes before those, and a lost board needs none. */
    boolean counts() {
        return this != COPY && this != STALL;
    }
}
