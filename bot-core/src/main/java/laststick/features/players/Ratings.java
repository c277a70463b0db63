package laststick.features.players;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Text;
import laststick.rules.match.Match;
import laststick.rules.match.Player;
import laststick.rules.match.RatingNote;
import laststick.rules.match.SeatState;
import laststick.runtime.store.Cached;
import laststick.runtime.store.Later;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Words;

/** Elo ratings, apart for each group. */
public final class Ratings {
    private static final int FIRST = 1000;
    private static final int MOST_CHANGE = 32;
    private static final String IN_SEASON = " AND group_id = " + Seasons.CURRENT;
    private static final String ONE = PersonRepository.ONE + IN_SEASON;

    /** So that a tame second account is worth little. It holds over all groups together. */
    private static final int MOST_A_PAIR_A_DAY = 5;

    /**
     * The most points that anyone can be up on one rival. Three times this is less than the 60 that a newcomer gets for
     * beating four others once each, so three tame accounts cannot buy that place.
     */
    private static final int MOST_FROM_ONE_RIVAL = 19;

    record Change(SeatState.Prize winner, SeatState.Prize loser) {}

    /** Two people on one day, as a digest that names neither. */
    private record Pair(long day, String digest) {}

    private static final Cached<Pair, Integer> RATED = new Cached<>(
            5_000,
            (tx, pair) -> tx.askCount(
                    "SELECT matches AS n FROM rated_pairs WHERE rated_on = ? AND pair = ?", pair.day(), pair.digest()));

    record Standing(String name, int rating, Records.Tally tally) {}

    /** @param place as {@link TopPage#count} writes it */
    record Placed(int rating, String place) {
        Text line(Words words) {
            return words.text("stats.rating", rating, place);
        }
    }

    private Ratings() {}

    static Later<Boolean> hasRoomToday(Tx tx, PersonId one, PersonId other) {
        return RATED.load(tx, pairOn(tx.today(), one, other)).map(matches -> matches < MOST_A_PAIR_A_DAY);
    }

    /** Moves points from the loser to the winner: Elo's, or half of what is left to take if the winner is up on them already. */
    static Change rate(Tx tx, RatedResults results, Match match, Player.Human winner, Player.Human loser) {
        String group = requireNonNull(match.setup().group());
        Later<Optional<Integer>> winners = of(tx, group, winner.id());
        Later<Optional<Integer>> losers = of(tx, group, loser.id());
        int taken = results.pointsTaken(tx, group, winner.id(), loser.id()).get();
        int high = winners.get().orElse(FIRST);
        int low = losers.get().orElse(FIRST);
        int elo = (int) Math.max(1, Math.round(MOST_CHANGE / (1 + Math.pow(10, (high - low) / 400.0))));
        int left = Math.max(0, MOST_FROM_ONE_RIVAL - taken);
        int points = Math.min(elo, taken > 0 ? (left + 1) / 2 : left);
        add(tx, group, winner, points, true);
        add(tx, group, loser, -points, false);
        RatedResults.add(tx, group, match.id(), winner.id(), loser.id(), points, Results.counts(match));
        Pair pair = pairOn(tx.today(), winner.id(), loser.id());
        tx.write("""
                INSERT INTO rated_pairs (rated_on, pair, matches) VALUES (?, ?, 1)
                ON CONFLICT (rated_on, pair) DO UPDATE SET matches = rated_pairs.matches + 1
                """, pair.day(), pair.digest());
        RATED.change(tx, pair, matches -> matches + 1);
        RatingNote note = taken > 0 && points < elo ? RatingNote.SAME_RIVAL : RatingNote.NONE;
        return new Change(
                new SeatState.Prize(0, points, high + points, note),
                new SeatState.Prize(0, -points, low - points, RatingNote.NONE));
    }

    private static Later<Optional<Integer>> of(Tx tx, String group, PersonId id) {
        return tx.askFirst(
                "SELECT rating FROM ratings" + ONE, row -> row.integer("rating"), id.platform(), id.id(), group, group);
    }

    static Later<Optional<String>> placeOf(Tx tx, String group, PersonId id) {
        return placed(tx, group, id).map(found -> found.map(Placed::place));
    }

    /** Equal ratings share a place. The count looks the rating up for itself, so that both share a round trip. */
    static Later<Optional<Placed>> placed(Tx tx, String group, PersonId id) {
        String above = " FROM ratings WHERE departed = 0 AND rating > (SELECT rating FROM ratings" + ONE + ")"
                + IN_SEASON + " ORDER BY rating DESC";
        Later<String> place = TopPage.askCount(tx, 1, above, id.platform(), id.id(), group, group, group, group);
        return of(tx, group, id).map(found -> found.map(rating -> new Placed(rating, place.get())));
    }

    static List<Standing> best(Tx tx, String group) {
        return best(tx, group, "");
    }

    /** Those whose username is not known, as after an upgrade from a version that kept none. */
    public static List<Standing> bestOfUnknownUsername(Tx tx, String group) {
        return best(tx, group, " AND username IS NULL");
    }

    private static List<Standing> best(Tx tx, String group, String condition) {
        return tx.list(
                """
                SELECT rating, won, lost, coalesce((SELECT name FROM members
                    WHERE members.group_id = ? AND members.platform = ratings.platform AND members.person = ratings.person), name) AS name
                FROM ratings WHERE departed = 0""" + IN_SEASON + condition + " ORDER BY rating DESC, won DESC, person LIMIT ?",
                row -> new Standing(row.text("name"), row.integer("rating"), Records.Tally.read(row)),
                group,
                group,
                group,
                TopPage.SHOWN);
    }

    static Optional<MemberRepository.Member> member(Tx tx, String group, PersonId id) {
        return tx.first("SELECT * FROM ratings" + ONE, MemberRepository::read, id.platform(), id.id(), group, group);
    }

    static Optional<MemberRepository.Member> withUsername(Tx tx, String group, String username) {
        String sql = "SELECT * FROM ratings WHERE username = ?" + IN_SEASON + " ORDER BY departed LIMIT 1";
        return tx.first(sql, MemberRepository::read, username, group, group);
    }

    static List<String> groupsOf(Tx tx, PersonId id) {
        String sql = "SELECT group_id FROM ratings" + PersonRepository.ONE;
        return tx.list(sql, row -> Seasons.groupOf(row.text("group_id")), id.platform(), id.id());
    }

    static void markPresent(Tx tx, String group, Person person) {
        String username = MemberRepository.username(person);
        tx.write(
                "UPDATE ratings SET name = ?, username = ?, departed = 0" + ONE
                        + " AND (name <> ? OR username IS NULL OR username <> ? OR departed = 1)",
                person.name(),
                username,
                person.id().platform(),
                person.id().id(),
                group,
                group,
                person.name(),
                username);
    }

    static void markDeparted(Tx tx, String group, PersonId id) {
        tx.write("UPDATE ratings SET departed = 1" + ONE, id.platform(), id.id(), group, group);
    }

    static void restore(Tx tx, String group, PersonId id) {
        tx.write("UPDATE ratings SET departed = 0" + ONE, id.platform(), id.id(), group, group);
    }

    static void rename(Tx tx, String group, PersonId id, String name) {
        tx.write("UPDATE ratings SET name = ?" + ONE, name, id.platform(), id.id(), group, group);
    }

    static boolean sweep(Tx tx, String season) {
        return BatchedWork.delete(
                tx, "ratings", "group_id, platform, person", "group_id = ? ORDER BY platform, person", season);
    }

    static void forget(Tx tx, PersonId id) {
        tx.write("DELETE FROM ratings" + PersonRepository.ONE, id.platform(), id.id());
    }

    static boolean purge(Tx tx) {
        RATED.clear(tx);
        return BatchedWork.delete(tx, "rated_pairs", "rated_on, pair", "rated_on < ? ORDER BY rated_on", tx.today());
    }

    private static void add(Tx tx, String group, Player.Human player, int points, boolean won) {
        PersonId id = player.id();
        MemberRepository.gained(tx, group, player, points, won);
        tx.write("""
                INSERT INTO ratings (group_id, platform, person, name, username, rating, won, lost)
                SELECT gain_season, platform, person, name, username, ?, ?, ? FROM members
                WHERE platform = ? AND person = ? AND group_id = ?
                ON CONFLICT (group_id, platform, person) DO UPDATE
                SET rating = ratings.rating + ?, won = ratings.won + excluded.won, lost = ratings.lost + excluded.lost
                """, FIRST + points, won, !won, id.platform(), id.id(), group, points);
    }

    private static Pair pairOn(long day, PersonId one, PersonId other) {
        String pair = Stream.of(one, other)
                .map(person -> person.platform() + ":" + person.id())
                .sorted()
                .collect(Collectors.joining(" "));
        return new Pair(
                day, UUID.nameUUIDFromBytes((day + " " + pair).getBytes(UTF_8)).toString());
    }
}
