package laststick.features.players;

import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.runtime.store.Tx;
import laststick.runtime.timers.Timers;

/** What {@code /forget} does to a person's standing in their groups. */
public record Erasure(Pseudonyms pseudonyms, RatedResults results, ForgetTraces traces, Timers timers) {
    static final String TIMER = "erasure";

    void begin(Tx tx, Person person) {
        PersonId id = person.id();
        String username = person.username();
        if (username != null) {
            // An admin may have nothing but the username to bar them by.
            for (String group : Ratings.groupsOf(tx, id)) {
                traces.leave(tx, about(group, username), pseudonyms.digest(tx, group, id), RatedResults.RECENT);
            }
        }
        Ratings.forget(tx, id);
        MemberRepository.forget(tx, id);
        proceed(tx, tx.now().toEpochMilli() + " " + id.platform() + " " + id.id());
    }

    /** The subject holds the time of the request, so that what they have played since is spared. */
    void proceed(Tx tx, String subject) {
        String[] parts = subject.split(" ", 3);
        Instant until = Instant.ofEpochMilli(Long.parseLong(parts[0]));
        PersonId id = new PersonId(parts[1], parts[2]);
        boolean moreResults = results.forget(tx, id, until);
        if (Rivalries.forget(tx, id, until) || moreResults) {
            BatchedWork.goOn(timers, tx, TIMER, subject);
        } else {
            tx.scrubAfterCommit();
        }
    }

    /** The digest of whoever was rated in the group under this username, and was lately forgotten. */
    public Optional<String> digestBehind(Tx tx, String group, String username) {
        return traces.find(tx, about(group, username)).get();
    }

    private static String about(String group, String username) {
        return "username " + group + " " + username.toLowerCase(Locale.ROOT);
    }
}
