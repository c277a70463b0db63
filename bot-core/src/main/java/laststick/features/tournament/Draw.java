package laststick.features.tournament;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import laststick.platform.PersonId;
import laststick.runtime.text.Words;
import org.jspecify.annotations.Nullable;

/** A tournament's whole bracket at one moment. It is in no language and for no one viewer, so that all pages can share it. */
public final class Draw {
    /** What has become of a pair. */
    public enum State {
        WAITING,
        BYE,
        LIVE,
        PLAYED,
        FORFEIT,
        /** An admin ended its match. */
        STOPPED,
        /** The tournament was ended first. */
        UNPLAYED
    }

    /**
     * Two who meet. Players are their places in the draw.
     *
     * @param number as in a heap: 1 is the final, and the winners of {@code 2n} and {@code 2n + 1} meet in {@code n}
     * @param players Red and Blue, each null until known
     * @param score in that order, or empty if there is none to show
     * @param match the id of the one that a tap opens
     */
    public record Pair(
            int number,
            State state,
            List<@Nullable Integer> players,
            List<Integer> score,
            @Nullable Integer winner,
            @Nullable String match) {}

    private final Tournament tournament;
    private final List<@Nullable String> names;
    private final Map<PersonId, Integer> places;
    private final List<Pair> pairs;

    Draw(Tournament tournament, List<@Nullable String> names, Map<PersonId, Integer> places, List<Pair> pairs) {
        this.tournament = tournament;
        this.names = names;
        this.places = places;
        this.pairs = pairs;
    }

    public String title(Words words) {
        return tournament.plan().name(words).plain();
    }

    public boolean isOver() {
        return tournament.isOver();
    }

    /** By place, as the group sees them. Someone who has been forgotten or barred is null. */
    public List<@Nullable String> names() {
        return names;
    }

    /** Each entrant's place. No page may be sent the keys. */
    public Map<PersonId, Integer> places() {
        return places;
    }

    /** In the order of their numbers. */
    public List<Pair> pairs() {
        return pairs;
    }

    /** The rounds' names, the final first. */
    public List<String> rounds(Words words) {
        return IntStream.rangeClosed(0, Bracket.roundOf(pairs.size()))
                .mapToObj(round -> BracketCard.roundName(words, round))
                .toList();
    }

    /** Whether nothing but pairs differs from an earlier moment. */
    public boolean differsOnlyInPairsFrom(Draw earlier) {
        return isOver() == earlier.isOver() && names.equals(earlier.names);
    }

    public List<Pair> pairsChangedSince(Draw earlier) {
        return pairs.stream()
                .filter(pair -> !pair.equals(earlier.pairs.get(pair.number() - 1)))
                .toList();
    }
}
