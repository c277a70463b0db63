package laststick.features.play;

import java.time.Instant;
import laststick.platform.PersonId;
import laststick.runtime.store.ReadAhead;
import laststick.runtime.store.Tx;

/** Games that are not matches, yet count in {@link Admission}'s limits and answer to {@code /board} and {@code /resign}. */
public interface OtherGames {
    /** How many of a person's places are taken. */
    int countOf(Tx tx, PersonId person);

    int countIn(Tx tx, String group);

    /** Reads ahead for {@link #countOf}. */
    void expectCountOf(ReadAhead ahead, PersonId person);

    /** Reads ahead for the counts in a group. */
    void expectCountIn(ReadAhead ahead, String group);

    /** How many have been played in the group since this time. */
    long countBusyIn(Tx tx, String group, Instant since);
}
