package laststick.rules.nim;

import java.util.Optional;
import java.util.regex.Pattern;

/** What a player does with a turn. */
public sealed interface Move {
    Move PASS = new Pass();

    /** How the move is written in buttons and in storage: {@code C2}, or {@code pass}. */
    String code();

    /** Reads a {@link #code} in any letter case. The move need not be legal. */
    static Optional<Move> parse(String code) {
        if (code.equalsIgnoreCase(PASS.code())) {
            return Optional.of(PASS);
        }
        if (!Take.CODE.matcher(code).matches()) {
            return Optional.empty();
        }
        return Optional.of(new Take(Character.toUpperCase(code.charAt(0)) - 'A', Integer.parseInt(code.substring(1))));
    }

    /** Takes {@code count} sticks from a row, where row A is 0. */
    record Take(int row, int count) implements Move {
        private static final Pattern CODE = Pattern.compile("[A-Ea-e][0-9]{1,2}");

        @Override
        public String code() {
            return Rows.letter(row) + count;
        }
    }

    /** Spends the pass token. */
    record Pass() implements Move {
        @Override
        public String code() {
            return "pass";
        }
    }
}
