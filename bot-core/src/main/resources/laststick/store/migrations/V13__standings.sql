-- A group whose leaderboard has been reset, and the season that began then. The group_id of ratings, rated_results and
-- rivalries is a season: at first the group's id, and after a reset that id, a space and a number.
CREATE TABLE seasons (
    group_id TEXT NOT NULL PRIMARY KEY,
    season   TEXT NOT NULL
);

-- What outlasts /forget for a short while, under a keyed digest of what it is about.
CREATE TABLE traces (
    digest     TEXT   NOT NULL PRIMARY KEY,
    note       TEXT   NOT NULL,
    kept_until BIGINT NOT NULL
);
CREATE INDEX traces_by_age ON traces (kept_until);

-- The month is year * 12 + the month from 0, or 0 if the result is on no month's page. Counted tells whether it is in the
-- players' records, and is null if only the match knows. While digested is 1, a forgotten winner or loser is '#' and
-- their digest in the group. The result is undone while it holds the digest of its winner's bar. Moving marks a batch
-- within one transaction.
ALTER TABLE rated_results ADD COLUMN rated_month BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rated_results ADD COLUMN counted BIGINT;
ALTER TABLE rated_results ADD COLUMN digested BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rated_results ADD COLUMN undone_by TEXT;
ALTER TABLE rated_results ADD COLUMN moving BIGINT NOT NULL DEFAULT 0;

-- The two databases share no date function. Day 11017 is 1 March 2000, from when four years have 1461 days, and five
-- months from a March have 153.
UPDATE rated_results
SET rated_month = 2000 * 12 + 2 + (4 * (rated_at / 86400000 - 11017) + 3) / 1461 * 12
    + (5 * ((4 * (rated_at / 86400000 - 11017) + 3) % 1461 / 4) + 2) / 153
WHERE rated_at / 86400000 > (SELECT max(rated_at) FROM rated_results) / 86400000 - 32;

DROP INDEX rated_results_by_group;
DROP INDEX rated_results_by_winner;
DROP INDEX rated_results_by_loser;
DROP INDEX rated_results_by_age;
CREATE INDEX rated_results_by_pair ON rated_results (group_id, winner, loser);
CREATE INDEX rated_results_by_winner ON rated_results (platform, winner, rated_at);
CREATE INDEX rated_results_by_loser ON rated_results (platform, loser, rated_at);
CREATE INDEX rated_results_by_age ON rated_results (rated_at) WHERE undone_by IS NULL;
CREATE INDEX rated_results_undone_by_age ON rated_results (rated_at) WHERE undone_by IS NOT NULL;
CREATE INDEX rated_results_by_bar ON rated_results (undone_by) WHERE undone_by IS NOT NULL;
CREATE INDEX rated_results_digested ON rated_results (rated_at) WHERE digested = 1;
CREATE INDEX rated_results_moving ON rated_results (moving, group_id, winner, loser) WHERE moving = 1;

-- A member's line on the pages of /top, so that each page is the start of an index: their gain in the latest month in
-- which they were rated, and copies of their best rush and latest solved puzzle. A puzzle's unknown time is 2147483647.
ALTER TABLE members ADD COLUMN gain_season TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN gain_month BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN gain BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN gain_won BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN gain_lost BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN rush_best BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN rush_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN puzzle_on BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN puzzle_tries BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN puzzle_seconds BIGINT NOT NULL DEFAULT 0;

UPDATE members
SET gain_season = sums.group_id, gain_month = sums.rated_month, gain = sums.points, gain_won = sums.won, gain_lost = sums.lost
FROM (
    SELECT group_id, platform, person, rated_month, sum(points) AS points, sum(won) AS won, sum(1 - won) AS lost
    FROM (
        SELECT group_id, platform, winner AS person, rated_month, points, 1 AS won FROM rated_results
        UNION ALL SELECT group_id, platform, loser, rated_month, -points, 0 FROM rated_results
    ) AS sides
    WHERE rated_month = (SELECT max(rated_month) FROM rated_results)
    GROUP BY group_id, platform, person, rated_month
) AS sums
WHERE members.group_id = sums.group_id AND members.platform = sums.platform AND members.person = sums.person;

UPDATE members SET rush_best = best, rush_at = set_at
FROM rush_bests WHERE members.platform = rush_bests.platform AND members.person = rush_bests.person;

UPDATE members
SET puzzle_on = solved_on, puzzle_tries = tries, puzzle_seconds = CASE WHEN seconds = 0 THEN 2147483647 ELSE seconds END
FROM puzzles WHERE members.platform = puzzles.platform AND members.person = puzzles.person AND solved_on > 0;

CREATE INDEX members_by_gain ON members (gain_season, gain_month, gain DESC, gain_won DESC, person)
    WHERE departed = 0 AND gain_won + gain_lost > 0;
CREATE INDEX members_by_rush ON members (group_id, rush_best DESC, rush_at, person) WHERE departed = 0 AND rush_best > 0;
CREATE INDEX members_by_puzzle ON members (group_id, puzzle_on, puzzle_tries, puzzle_seconds, person) WHERE departed = 0;
CREATE INDEX members_by_username ON members (group_id, username, played_at);
CREATE INDEX members_by_latest ON members (group_id, played_at DESC, person);
CREATE INDEX group_puzzles_by_age ON group_puzzles (solved_on);

-- A rating outlasts its member's row, so it keeps the username too. In both it is null while it is not known, and empty
-- if they have none.
ALTER TABLE ratings ADD COLUMN username TEXT;
UPDATE ratings SET username = members.username
FROM members WHERE members.group_id = ratings.group_id AND members.platform = ratings.platform AND members.person = ratings.person;
CREATE INDEX ratings_by_username ON ratings (group_id, username, departed) WHERE username IS NOT NULL;
CREATE INDEX ratings_without_username ON ratings (group_id, departed, rating DESC, won DESC, person) WHERE username IS NULL;
CREATE INDEX ratings_by_rank ON ratings (group_id, departed, rating DESC, won DESC, person);
