package laststick.features.party;

import java.util.List;
import java.util.stream.Stream;
import laststick.base.Digests;
import laststick.platform.PersonId;

/**
 * What a party that was begun at the table has in place of a card.
 *
 * @param language its opener's
 * @param removed the {@linkplain #markOf marks} of those whom the host has sent away
 */
record PartyInvitation(String code, String language, List<String> removed) {
    private static final int MOST_REMOVED = 50;
    private static final int MARK_LENGTH = 12;

    PartyInvitation {
        removed = List.copyOf(removed.subList(Math.max(0, removed.size() - MOST_REMOVED), removed.size()));
    }

    /** Tells a person from the others in this party, and names nobody. */
    String markOf(PersonId person) {
        return Digests.hmacText(code, person.platform() + ":" + person.id()).substring(0, MARK_LENGTH);
    }

    boolean excludes(PersonId person) {
        return removed.contains(markOf(person));
    }

    PartyInvitation excluding(PersonId person) {
        return new PartyInvitation(
                code,
                language,
                Stream.concat(removed.stream(), Stream.of(markOf(person))).toList());
    }

    /** Once nobody can join, there is nobody to keep out. */
    PartyInvitation closed() {
        return new PartyInvitation(code, language, List.of());
    }
}
