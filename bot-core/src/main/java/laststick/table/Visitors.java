package laststick.table;

import java.time.Duration;
import laststick.features.game.Games;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Tx;

/** Erases visitors: when they ask, and once their time is up. All that marks one as known is their sign-in. */
record Visitors(Services services, Games games) {
    /** From joining, or from the end of their last game. */
    static final Duration KEPT_FOR = Duration.ofDays(30);

    void erase(Tx tx, PersonId visitor) {
        services.hooks().forget(tx, new Person(visitor, "", null, null));
        tx.scrubAfterCommit();
    }

    void timeIsUp(Tx tx, PersonId visitor) {
        if (games.liveOf(tx, visitor).isEmpty()) {
            erase(tx, visitor);
        } else {
            SignIns.prolong(tx, visitor);
        }
    }
}
