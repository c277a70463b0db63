package laststick.features.matchmaking;

import java.time.Instant;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.rules.match.Match;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;

/** Lets the web table look for a stranger, as {@code /find} does. */
public final class Searches {
    private final Matchmaking matchmaking;

    Searches(Matchmaking matchmaking) {
        this.matchmaking = matchmaking;
    }

    /** Whether the operator allows them. */
    public boolean areOn() {
        return matchmaking.on();
    }

    /** Begins to wait, or opens a match at once, and tells whether it did either. If not, the person is told why. */
    public boolean begin(Request request) {
        return matchmaking.begin(request);
    }

    public void cancel(Tx tx, PersonId person) {
        TicketRepository.of(tx, person).ifPresent(search -> matchmaking.giveUp(tx, search, "find.cancelled"));
    }

    /** When the person's search ends, if they have one. */
    public Optional<Instant> endOf(Tx tx, PersonId person) {
        return TicketRepository.of(tx, person)
                .map(search -> matchmaking
                        .expiry()
                        .shownEnd(tx, search.id(), search.limit())
                        .apply(tx.now()));
    }

    /** The unfinished match that a search has led to. */
    public Optional<String> matchOf(Tx tx, PersonId person) {
        return matchmaking.strangers().of(tx, person).map(Match::id);
    }
}
