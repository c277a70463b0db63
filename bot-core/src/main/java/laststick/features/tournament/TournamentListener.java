package laststick.features.tournament;

import java.time.Instant;
import laststick.platform.PersonId;
import laststick.runtime.delivery.CardTarget;
import laststick.runtime.store.Tx;

/** Hears what becomes of each tournament, in the transaction in which it happens. A group is named by our id for it. */
public interface TournamentListener {
    /**
     * A sign-up with a start time has opened. Each week of a weekly tournament is one of its own.
     *
     * @param title empty if it has none
     * @param start by the calendar
     */
    void opened(Tx tx, String tournament, CardTarget home, String title, Instant start);

    void started(Tx tx, String tournament);

    /** It is over in any way, before the draw or after it. */
    void ended(Tx tx, String tournament);

    void champion(Tx tx, String group, PersonId champion);
}
