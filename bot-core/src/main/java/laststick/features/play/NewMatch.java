package laststick.features.play;

import java.util.List;
import java.util.Set;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A match for {@link MatchOpener} to open, and where its cards go. One that is played only at the table has none.
 *
 * @param called who is notified, if a card is a new message in a shared chat
 * @param follows the id of a finished match whose pages move on to this one
 * @param beforeShown runs unless the match is refused, once it has its messages and before its cards are drawn
 */
public record NewMatch(
        Match match,
        List<Placement> cards,
        Set<Seat> called,
        @Nullable String follows,
        Runnable beforeShown) {
    public static NewMatch of(Match match, Placement... cards) {
        return of(match, List.of(cards));
    }

    public static NewMatch of(Match match, List<Placement> cards) {
        return new NewMatch(match, cards, Set.of(), null, () -> {});
    }

    public NewMatch calling(Seat... seats) {
        return new NewMatch(match, cards, Set.of(seats), follows, beforeShown);
    }

    public NewMatch following(Match over) {
        return new NewMatch(match, cards, called, over.id(), beforeShown);
    }

    public NewMatch beforeShown(Runnable step) {
        return new NewMatch(match, cards, called, follows, step);
    }
}
