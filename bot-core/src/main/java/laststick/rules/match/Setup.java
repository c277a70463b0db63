package laststick.rules.match;

import java.util.List;
import java.util.Optional;
import laststick.platform.PersonId;
import laststick.rules.options.ResolvedOptions;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a match opens.
 *
 * @param group our id for the group whose standings and admins the match falls under
 * @param origin a note by the feature that opened the match, which only that feature reads
 */
public record Setup(
        String id,
        ResolvedOptions options,
        MatchPolicy terms,
        PerSeat<Player> players,
        @Nullable String group,
        String origin,
        Series earlier) {

    /** A match that follows no other. */
    public Setup(
            String id,
            ResolvedOptions options,
            MatchPolicy terms,
            PerSeat<Player> players,
            @Nullable String group,
            String origin) {
        this(id, options, terms, players, group, origin, Series.NONE);
    }

    public Setup after(Series series) {
        return new Setup(id, options, terms, players, group, origin, series);
    }

    public Optional<Player.Human> human(Seat seat) {
        return players.of(seat) instanceof Player.Human human ? Optional.of(human) : Optional.empty();
    }

    public Optional<Seat> seatOf(PersonId person) {
        return seatsOf(person).stream().findFirst();
    }

    /** None for an onlooker, and both for two players at one screen. */
    public List<Seat> seatsOf(PersonId person) {
        if (isIn(Seat.RED, person)) {
            return isIn(Seat.BLUE, person) ? List.of(Seat.RED, Seat.BLUE) : List.of(Seat.RED);
        }
        return isIn(Seat.BLUE, person) ? List.of(Seat.BLUE) : List.of();
    }

    private boolean isIn(Seat seat, PersonId person) {
        return players.of(seat) instanceof Player.Human human && human.id().equals(person);
    }

    /** Whether two players share one person's screen, so that both seats are that person's. */
    public boolean atOneScreen() {
        return human(Seat.RED).filter(red -> isIn(Seat.BLUE, red.id())).isPresent();
    }

    public boolean isBot(Seat seat) {
        return players.of(seat) == Player.Other.BOT;
    }

    public boolean againstBot() {
        return isBot(Seat.BLUE);
    }
}
