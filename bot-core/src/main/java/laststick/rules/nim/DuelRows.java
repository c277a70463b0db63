package laststick.rules.nim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Draws the layouts of duels: at least 12 sticks, won by whoever moves first, and not to be guessed.
 *
 * <p>Among plain random layouts a habit such as "even out the total from the longest row" finds the win one time in three.
 * So they come from a deck that defeats such habits. The tests' {@code DuelDeck} builds it, which takes too long for a press.
 * It is built against habits that pick a row by its place, length or parity, so another kind may do better.
 */
public final class DuelRows {
    static final List<Rows> DECK = read();

    private DuelRows() {}

    public static Rows draw(RandomGenerator random) {
        return DECK.get(random.nextInt(DECK.size()));
    }

    private static List<Rows> read() {
        try (InputStream file = requireNonNull(DuelRows.class.getResourceAsStream("/laststick/nim/duel-rows.txt"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .map(Rows::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
