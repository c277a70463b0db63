package laststick.match;

import java.util.Optional;
import laststick.chat.PersonId;
import laststick.options.Options;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a match opens.
 *
 * @param group our id for the group whose standings and admins the match falls under
 * @param origin a note by the feature that opened the match, which only that feature reads
 */
public record Setup(
        String id,
        Options options,
        Terms terms,
        Both<Player> players,
        @Nullable String group,
        String origin) {

    public Optional<Player.Human> human(Seat seat) {
        return players.of(seat) instanceof Player.Human human ? Optional.of(human) : Optional.empty();
    }

    public Optional<Seat> seatOf(PersonId person) {
        for (Seat seat : Seat.values()) {
            if (players.of(seat) instanceof Player.Human human && human.id().equals(person)) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    public boolean isBot(Seat seat) {
        return players.of(seat) == Player.Other.BOT;
    }

    public boolean againstBot() {
        return isBot(Seat.BLUE);
    }
}
