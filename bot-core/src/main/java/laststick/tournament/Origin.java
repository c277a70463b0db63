package laststick.tournament;

import java.util.Optional;
import laststick.match.Match;

/** What a match remembers of its tournament, as {@code tournament ID PAIR}. */
record Origin(String tournament, int pair) {
    private static final String PREFIX = "tournament ";

    /** Empty for any other match. */
    static Optional<Origin> of(Match match) {
        String origin = match.setup().origin();
        if (!origin.startsWith(PREFIX)) {
            return Optional.empty();
        }
        String[] fields = origin.split(" ", -1);
        return Optional.of(new Origin(fields[1], Integer.parseInt(fields[2])));
    }

    String code() {
        return PREFIX + tournament + " " + pair;
    }
}
