package laststick.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.match.Player;
import laststick.match.RatingNote;
import laststick.match.Side;
import laststick.store.Query;
import laststick.store.ReadAhead;
import laststick.store.Tx;

/** Elo ratings, apart for each group. */
final class Ratings {
    private static final int FIRST = 1000;
    private static final int MOST_CHANGE = 32;
    private static final Duration GIVEN_BACK_FOR = Duration.ofDays(30);

    /** So that a tame second account is worth little. It holds over all groups together. */
    private static final int MOST_A_PAIR_A_DAY = 5;

    /**
     * The most points that anyone can be up on one rival. Three times this is less than the 60 that a newcomer gets for
     * beating four others once each, so three tame accounts cannot buy that place.
     */
    private static final int MOST_FROM_ONE_RIVAL = 19;

    record Change(Side.Prize winner, Side.Prize loser) {}

    private static final Query<Integer> RATED_TODAY = new Query<>(
            "SELECT matches FROM rated_pairs WHERE rated_on = ? AND pair = ?", row -> row.integer("matches"));
    private static final Query<Integer> RATING =
            new Query<>("SELECT rating FROM ratings" + People.ONE + " AND group_id = ?", row -> row.integer("rating"));

    record Standing(String name, int rating, Records.Tally tally) {}

    private Ratings() {}

    static boolean hasRoomToday(Tx tx, PersonId one, PersonId other) {
        return tx.first(RATED_TODAY, tx.today(), pairOn(tx.today(), one, other)).orElse(0) < MOST_A_PAIR_A_DAY;
    }

    static void expectToRate(ReadAhead ahead, String group, PersonId one, PersonId other) {
        ahead.expect(RATED_TODAY, ahead.today(), pairOn(ahead.today(), one, other));
        ahead.expect(RATING, one.platform(), one.id(), group);
        ahead.expect(RATING, other.platform(), other.id(), group);
        RatedResults.expectPointsTaken(ahead, group, one, other);
        RatedResults.expectPointsTaken(ahead, group, other, one);
    }

    /** Moves points from the loser to the winner: Elo's, or half of what is left to take if the winner is up on them already. */
    static Change rate(Tx tx, String group, String matchId, Player.Human winner, Player.Human loser) {
        int high = of(tx, group, winner.id()).orElse(FIRST);
        int low = of(tx, group, loser.id()).orElse(FIRST);
        int elo = (int) Math.max(1, Math.round(MOST_CHANGE / (1 + Math.pow(10, (high - low) / 400.0))));
        int taken = RatedResults.pointsTaken(tx, group, winner.id(), loser.id());
        int left = Math.max(0, MOST_FROM_ONE_RIVAL - taken);
        int points = Math.min(elo, taken > 0 ? (left + 1) / 2 : left);
        add(tx, group, winner, points, true);
        add(tx, group, loser, -points, false);
        RatedResults.add(tx, group, matchId, winner.id(), loser.id(), points);
        String pair = pairOn(tx.today(), winner.id(), loser.id());
        tx.write("""
                INSERT INTO rated_pairs (rated_on, pair, matches) VALUES (?, ?, 1)
                ON CONFLICT (rated_on, pair) DO UPDATE SET matches = rated_pairs.matches + 1
                """, tx.today(), pair);
        List.of(pair, winner.id().id(), loser.id().id()).forEach(tx::changed);
        RatingNote note = taken > 0 && points < elo ? RatingNote.SAME_RIVAL : RatingNote.NONE;
        return new Change(
                new Side.Prize(0, points, high + points, note),
                new Side.Prize(0, -points, low - points, RatingNote.NONE));
    }

    static Optional<Integer> of(Tx tx, String group, PersonId id) {
        return tx.first(RATING, id.platform(), id.id(), group);
    }

    /** Equal ratings share a rank. */
    static int rankOf(Tx tx, String group, int rating) {
        return 1
                + tx.count(
                        "SELECT count(*) AS n FROM ratings WHERE group_id = ? AND departed = 0 AND rating > ?",
                        group,
                        rating);
    }

    static List<Standing> best(Tx tx, String group, int most) {
        return tx.list(
                """
                SELECT coalesce(members.name, ratings.name) AS name, rating, won, lost
                FROM ratings LEFT JOIN members USING (group_id, platform, person)
                WHERE group_id = ? AND ratings.departed = 0
                ORDER BY rating DESC, won DESC, person LIMIT ?
                """,
                row -> new Standing(row.text("name"), row.integer("rating"), Records.Tally.read(row)),
                group,
                most);
    }

    static void markPresent(Tx tx, String group, Person person) {
        String sql = "UPDATE ratings SET name = ?, departed = 0" + People.ONE
                + " AND group_id = ? AND (name <> ? OR departed = 1)";
        tx.write(sql, person.name(), person.id().platform(), person.id().id(), group, person.name());
    }

    static void markDeparted(Tx tx, String group, PersonId id) {
        tx.update("UPDATE ratings SET departed = 1" + People.ONE + " AND group_id = ?", id.platform(), id.id(), group);
    }

    static void restore(Tx tx, String group, PersonId id) {
        tx.update("UPDATE ratings SET departed = 0" + People.ONE + " AND group_id = ?", id.platform(), id.id(), group);
    }

    static void rename(Tx tx, String group, PersonId id, String name) {
        tx.update(
                "UPDATE ratings SET name = ?" + People.ONE + " AND group_id = ?", name, id.platform(), id.id(), group);
    }

    /** Takes back the person's wins of the last 30 days as if they had not been played, and returns the points. */
    static int giveBack(Tx tx, String group, PersonId id) {
        String sql = "UPDATE ratings SET rating = rating + ?, won = won - ?, lost = lost - ?" + People.ONE
                + " AND group_id = ?";
        int total = 0;
        for (RatedResults.Wins wins :
                RatedResults.removeWins(tx, group, id, tx.now().minus(GIVEN_BACK_FOR))) {
            // Whoever has been forgotten since has no rating to get them back.
            tx.update(sql, wins.points(), 0, wins.count(), id.platform(), wins.loser(), group);
            tx.update(sql, -wins.points(), wins.count(), 0, id.platform(), id.id(), group);
            total += wins.loser() == null ? 0 : wins.points();
        }
        return total;
    }

    static void reset(Tx tx, String group) {
        tx.update("DELETE FROM ratings WHERE group_id = ?", group);
        RatedResults.reset(tx, group);
    }

    static void forget(Tx tx, PersonId id) {
        tx.update("DELETE FROM ratings" + People.ONE, id.platform(), id.id());
        RatedResults.forget(tx, id);
    }

    static boolean purge(Tx tx) {
        tx.update("DELETE FROM rated_pairs WHERE rated_on < ?", tx.today());
        return RatedResults.purge(tx);
    }

    private static void add(Tx tx, String group, Player.Human player, int points, boolean won) {
        tx.write(
                """
                INSERT INTO ratings (group_id, platform, person, name, rating, won, lost) VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (group_id, platform, person) DO UPDATE
                SET rating = ratings.rating + ?,
                    won = ratings.won + excluded.won, lost = ratings.lost + excluded.lost
                """, group, player.id().platform(), player.id().id(), player.name(), FIRST + points, won, !won, points);
    }

    private static String pairOn(long day, PersonId one, PersonId other) {
        String pair = Stream.of(one, other)
                .map(person -> person.platform() + ":" + person.id())
                .sorted()
                .collect(Collectors.joining(" "));
        return UUID.nameUUIDFromBytes((day + " " + pair).getBytes(UTF_8)).toString();
    }
}
