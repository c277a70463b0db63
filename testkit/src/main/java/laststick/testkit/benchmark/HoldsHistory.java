package laststick.testkit.benchmark;

import java.sql.SQLException;
import java.time.Duration;

/**
 * Gives a group a year of play, copied from the one match that its keen player has won. There are ten results for each member.
 * Every fortieth is a win of the keen player's in the last 29 days, and all results of those days still have their match.
 */
final class HoldsHistory {
    private static final long RECENT = Duration.ofDays(29).toMillis();
    private static final long YEAR = Duration.ofDays(364).toMillis();

    private final HoldsDatabase database;
    private final String keen;
    private final String match;
    private final String cardState;
    /** For each {@code i}, the keen player's row {@code m}. */
    private final String numbered;
    /** The recent results {@code r}, but for the real one. */
    private final String recent;

    HoldsHistory(HoldsDatabase database, String keen, int members) throws SQLException {
        this.database = database;
        this.keen = keen;
        String won = " FROM rated_results WHERE platform = 'telegram' AND winner = '" + keen + "'";
        match = database.text("SELECT match_id" + won);
        cardState = database.text("SELECT state FROM views WHERE subject = '" + match + "'");
        numbered = " FROM n, members m WHERE m.platform = 'telegram' AND m.person = '" + keen + "'";
        recent = "r.group_id = '%s' AND r.rated_at >= %d AND r.match_id <> '%s'"
                .formatted(database.text("SELECT group_id" + won), System.currentTimeMillis() - RECENT, match);
        addMembers(members);
        addResults(members);
        addMatches();
    }

    String keenUsername() throws SQLException {
        return database.text("SELECT username FROM members WHERE platform = 'telegram' AND person = '" + keen + "'");
    }

    private void addMembers(int members) throws SQLException {
        database.insert(members, """
                INSERT INTO members (group_id, platform, person, name, username, departed, played_at, gain_season, gain_month,
                    gain, gain_won, rush_best, puzzle_on, puzzle_tries, puzzle_seconds, stars, party_wins, party_season)
                SELECT group_id, platform, '' || i, 'M' || i, 'member' || i, 0, played_at - i, gain_season, gain_month,
                    i % 97, 1, 1 + i % 31, played_at / 86400000, 1 + i % 3, 1 + i % 200, 1 + i % 60, 1 + i % 9, gain_season""" + numbered);
        database.insert(members, """
                INSERT INTO ratings (group_id, platform, person, name, username, rating, won, lost)
                SELECT group_id, platform, '' || i, 'M' || i, 'member' || i, 990 + i % 400, 10, 10""" + numbered);
        String once = numbered + " ON CONFLICT DO NOTHING";
        database.insert(
                members,
                "INSERT INTO people (platform, person, name, coins) SELECT platform, '' || i, 'M' || i, 60" + once);
        database.insert(members, "INSERT INTO records SELECT platform, '' || i, 'friend', 10, 10" + once);
        database.insert(members, "INSERT INTO sightings SELECT group_id, platform, '' || i, played_at" + once);
    }

    private void addResults(int members) throws SQLException {
        int results = members * 10;
        String pair =
                "CASE WHEN i %% 40 = 0 THEN person ELSE '' || (1 + i %% %1$d) END, '' || (1 + (i * 7 + i / 41) %% %1$d)"
                        .formatted(members);
        String time =
                "played_at - i * CASE WHEN i %% 40 = 0 THEN %d ELSE %d END".formatted(RECENT / results, YEAR / results);
        // Real ids are random, so neighbours in time are far apart in an index.
        database.insert(results, """
                INSERT INTO rated_results (match_id, group_id, platform, winner, loser, points, rated_at, rated_month, counted)
                SELECT group_id || (i * 7919 % 200003), group_id, platform,
                """ + pair + ", 16, " + time + ", gain_month, 1" + numbered);
        database.insert(
                results,
                "INSERT INTO rivalries SELECT group_id, platform, " + pair + ", 1, " + time + numbered
                        + " ON CONFLICT DO NOTHING");
    }

    private void addMatches() throws SQLException {
        database.execute("""
                INSERT INTO matches (id, format, version, options, terms, origin, group_id, state, ended_at)
                SELECT match_id, format, version, options, terms, origin, m.group_id, state, rated_at
                FROM rated_results r, matches m WHERE m.id = '%s' AND %s
                """.formatted(match, recent));
        database.execute("""
                INSERT INTO seats (match_id, seat, player, platform, person, name, live)
                SELECT r.match_id, seat, player, s.platform, CASE WHEN person = '%s' THEN winner ELSE loser END, name, 0
                FROM rated_results r, seats s WHERE s.match_id = '%s' AND %s
                """.formatted(keen, match, recent));
        database.execute("""
                INSERT INTO views (id, owner, subject, platform, kind, chat, room, audience, language, privately, address, state,
                    wanted, shown, finished)
                SELECT match_id, owner, match_id, v.platform, kind, chat, room, audience, language, privately, match_id, state, 1, 1,
                    finished
                FROM rated_results r, views v WHERE v.subject = '%s' AND %s
                """.formatted(match, recent));
    }

    /** Puts the cards of the finished matches back as they were before the group was lost. */
    void restoreCards() throws SQLException {
        database.execute("UPDATE views SET state = '%s' WHERE id IN (SELECT match_id FROM rated_results r WHERE %s)"
                .formatted(cardState, recent));
    }
}
