package laststick.features.tournament;

import java.util.Optional;
import laststick.rules.match.Match;

/** What a match remembers of its tournament, as {@code tournament ID PAIR}. */
record MatchOrigin(String tournament, int pair) {
    private static final String PREFIX = "tournament ";

    /** Empty for any other match. */
    static Optional<MatchOrigin> of(Match match) {
        String origin = match.setup().origin();
        if (!origin.startsWith(PREFIX)) {
            return Optional.empty();
        }
        String[] fields = origin.split(" ", -1);
        return Optional.of(new MatchOrigin(fields[1], Integer.parseInt(fields[2])));
    }

    String code() {
        return PREFIX + tournament + " " + pair;
    }
}
