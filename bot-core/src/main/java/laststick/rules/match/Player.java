package laststick.rules.match;

import laststick.platform.Person;
import laststick.platform.PersonId;

/** Who sits in a seat. */
public sealed interface Player {
    record Human(PersonId id, String name) implements Player {
        public static Human of(Person person) {
            return new Human(person.id(), person.name());
        }
    }

    /** A seat without a person in it. */
    enum Other implements Player {
        BOT,
        /** Someone who has since asked to be forgotten. */
        FORGOTTEN
    }
}
