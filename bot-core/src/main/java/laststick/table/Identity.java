package laststick.table;

import java.time.Instant;
import laststick.features.game.TablePresence;
import laststick.platform.Person;
import laststick.platform.PersonId;
import org.jspecify.annotations.Nullable;

/**
 * Who a page's person is, and until when that is known.
 *
 * @param browser the digest of its browser's key, if a personal link has signed that in
 */
record Identity(Person person, Instant until, @Nullable String browser) {
    /** The owner of a table that runs without a chat platform. */
    static final PersonId LOCAL_PLAYER = new PersonId(TablePresence.PLATFORM, "local");

    /** All who have not signed in count as this one person, so that together they are held to one person's pace. */
    static final Identity ANONYMOUS = new Identity(
            new Person(new PersonId(TablePresence.PLATFORM, "anonymous"), "", null, null), Instant.MAX, null);

    boolean isAnonymous() {
        return person.id().equals(ANONYMOUS.person.id());
    }

    /** Whether they have the whole table, as an onlooker or a visitor does not. */
    boolean isMember() {
        return !isAnonymous() && !person.id().isVisitor();
    }

    boolean holdsAt(Instant time) {
        return time.isBefore(until);
    }

    /** What its page is told once it no longer holds. */
    PageRejection lapse() {
        return browser == null ? PageRejection.EXPIRED : PageRejection.SIGNED_OUT;
    }

    Identity as(Person other) {
        return new Identity(other, until, browser);
    }
}
