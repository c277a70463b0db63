package laststick.features.lobby;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Span;
import laststick.rules.match.Player;

/**
 * The friend whom a challenge names.
 *
 * @param key their id, or where only a username is known, {@code @} and that in lower case
 */
record Invitee(String key, String name) {
    static Invitee of(Person person) {
        return new Invitee(person.id().id(), person.name());
    }

    static Invitee of(Player.Human player) {
        return new Invitee(player.id().id(), player.name());
    }

    static Invitee byUsername(String username) {
        return new Invitee(usernameKey(username), "@" + username);
    }

    /** Every key under which a challenge may name this person. */
    static List<String> keysOf(Person person) {
        String id = person.id().id();
        return person.username() == null ? List.of(id) : List.of(id, usernameKey(person.username()));
    }

    boolean is(Person person) {
        return keysOf(person).contains(key);
    }

    /** There is none if only their username is known. */
    Optional<Player.Human> player(String platform) {
        return key.startsWith("@")
                ? Optional.empty()
                : Optional.of(new Player.Human(new PersonId(platform, key), name));
    }

    Span mention(String platform) {
        return key.startsWith("@")
                ? new Span.Username(name.substring(1))
                : new Span.Mention(new PersonId(platform, key), name);
    }

    private static String usernameKey(String username) {
        return "@" + username.toLowerCase(Locale.ROOT);
    }
}
