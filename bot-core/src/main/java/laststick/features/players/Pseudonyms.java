package laststick.features.players;

import java.util.Locale;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.runtime.store.Signatures;
import laststick.runtime.store.Tx;

/**
 * Digests that stand for a person, also after {@code /forget}. They differ from group to group, so that nobody can be
 * followed from one to another.
 */
public final class Pseudonyms {
    private static final int LENGTH = 20;

    private final Signatures signatures;

    Pseudonyms(Signatures signatures) {
        this.signatures = signatures;
    }

    public String digest(Tx tx, String group, PersonId person) {
        return signatures.sign(tx, signed(group, person.id()), LENGTH);
    }

    /** For someone of whom only the username is known. */
    public String ofUsername(Tx tx, String group, String username) {
        return signatures.sign(tx, signed(group, "@" + username.toLowerCase(Locale.ROOT)), LENGTH);
    }

    /** See {@link Signatures#signIfKeyed}. */
    Optional<String> digestIfKeyed(Tx tx, String group, PersonId person) {
        return signatures.signIfKeyed(tx, signed(group, person.id()), LENGTH);
    }

    /** Stored digests were made from these very words. */
    private static String signed(String group, String who) {
        return "sanction " + group + " " + who;
    }
}
