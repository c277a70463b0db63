package laststick.features.tournament;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import laststick.platform.Button;
import laststick.runtime.routing.ButtonData;

/**
 * One page of a bracket: a round, or part of one that is too long for a message.
 *
 * @param part counts from 0
 */
record BracketPage(int round, int part) {
    private static final int MOST_PAIRS = Roster.MOST_IN_A_MESSAGE / 2;
    private static final String ACTION = "page";

    static BracketPage with(int pair) {
        int round = Bracket.roundOf(pair);
        return new BracketPage(round, (pair - (1 << round)) / MOST_PAIRS);
    }

    /** The page that a button turns to, if this bracket has it. */
    static Optional<BracketPage> of(ButtonData data, Bracket bracket) {
        return data.step() > bracket.firstRound()
                ? Optional.empty()
                : IntStream.range(0, new BracketPage(data.step(), 0).parts())
                        .mapToObj(part -> new BracketPage(data.step(), part))
                        .filter(page -> page.action().equals(data.action()))
                        .findFirst();
    }

    int parts() {
        return Math.max(1, (1 << round) / MOST_PAIRS);
    }

    List<Integer> pairs() {
        return Bracket.pairsOf(round).stream()
                .skip((long) part * MOST_PAIRS)
                .limit(MOST_PAIRS)
                .toList();
    }

    /** As in {@code 2/4}. */
    String number() {
        return (part + 1) + "/" + parts();
    }

    Button button(String tournament, String label) {
        return ButtonData.of(BracketCard.FEATURE, tournament, round).button(label, action());
    }

    private String action() {
        return part == 0 ? ACTION : ACTION + " " + part;
    }
}
