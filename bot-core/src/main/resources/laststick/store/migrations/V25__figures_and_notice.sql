-- The owner's counts. A day is at_least if some of it came before they were kept, and was worked out from its matches.
CREATE TABLE daily_figures (
    played_on   BIGINT NOT NULL PRIMARY KEY,
    players     BIGINT NOT NULL,
    group_count BIGINT NOT NULL,
    matches     BIGINT NOT NULL,
    at_least    BIGINT NOT NULL
);

-- Who has been counted, so that nobody counts twice in a day. A row is deleted the day after.
CREATE TABLE counted_players (
    platform  TEXT   NOT NULL,
    person    TEXT   NOT NULL,
    played_on BIGINT NOT NULL,
    PRIMARY KEY (platform, person)
);
CREATE INDEX counted_players_by_age ON counted_players (played_on, platform, person);

CREATE TABLE group_days (
    group_id  TEXT   NOT NULL,
    played_on BIGINT NOT NULL,
    matches   BIGINT NOT NULL,
    PRIMARY KEY (group_id, played_on)
);
CREATE INDEX group_days_by_age ON group_days (played_on, group_id);

-- The sum and the latest of a group's days, so that the busiest are found through an index.
CREATE TABLE group_totals (
    group_id  TEXT   NOT NULL PRIMARY KEY,
    title     TEXT,
    played_on BIGINT NOT NULL,
    matches   BIGINT NOT NULL
);
CREATE INDEX group_totals_by_matches ON group_totals (matches);

-- It has one row at most.
CREATE TABLE notice (
    id        TEXT   NOT NULL PRIMARY KEY,
    words     TEXT   NOT NULL,
    lapses_at BIGINT NOT NULL
);

-- Finished matches are kept for 30 days, so they give the days before this migration.
CREATE TEMPORARY TABLE finished AS
SELECT id, group_id, ended_at / 86400000 AS played_on, CASE WHEN terms LIKE '%practice%' THEN 0 ELSE 1 END AS counts
FROM matches
WHERE ended_at IS NOT NULL
    AND (state LIKE '%phase=over/played%' OR state LIKE '%phase=over/resigned%' OR state LIKE '%phase=over/claimed%');

CREATE TEMPORARY TABLE seated AS
SELECT DISTINCT platform, person, played_on FROM finished JOIN seats ON match_id = id WHERE player = 'human';

INSERT INTO daily_figures (played_on, players, group_count, matches, at_least)
SELECT days.played_on, coalesce(players, 0), group_count, matches, 1
FROM (SELECT played_on, count(DISTINCT group_id) AS group_count, sum(counts) AS matches FROM finished GROUP BY played_on) days
LEFT JOIN (SELECT played_on, count(*) AS players FROM seated GROUP BY played_on) heads ON heads.played_on = days.played_on;

INSERT INTO counted_players (platform, person, played_on)
SELECT platform, person, played_on FROM seated WHERE played_on = (SELECT max(played_on) FROM finished);

INSERT INTO group_days (group_id, played_on, matches)
SELECT group_id, played_on, sum(counts) FROM finished WHERE group_id IS NOT NULL GROUP BY group_id, played_on;

INSERT INTO group_totals (group_id, played_on, matches)
SELECT group_id, max(played_on), sum(matches) FROM group_days GROUP BY group_id;

DROP TABLE seated;
DROP TABLE finished;
