-- A person's stars on a rung of the ladder. Raised_by is the match that earned the latest, and paid_by the one with which
-- the first star's coins were paid. Each is empty if it was no match, and paid_by is null while the coins are due.
CREATE TABLE rungs (
    platform  TEXT   NOT NULL,
    person    TEXT   NOT NULL,
    rung      TEXT   NOT NULL,
    stars     BIGINT NOT NULL,
    raised_at BIGINT NOT NULL,
    raised_by TEXT   NOT NULL,
    paid_by   TEXT,
    PRIMARY KEY (platform, person, rung)
);

-- An earlier win counts for its level and those below. A record does not say how it was won, so it earns one star.
WITH levels (level, height) AS (
    VALUES ('novice', 1), ('easy', 2), ('medium', 3), ('normal', 4), ('hard', 5), ('perfect', 6)
)
INSERT INTO rungs (platform, person, rung, stars, raised_at, raised_by)
SELECT DISTINCT platform, person, 'beat_' || reached.level, 1, 0, ''
FROM records JOIN levels AS beaten ON beaten.level = rival JOIN levels AS reached ON reached.height <= beaten.height
WHERE won > 0;

INSERT INTO rungs (platform, person, rung, stars, raised_at, raised_by)
SELECT platform, person, 'first_rush', CASE WHEN best >= 7 THEN 3 WHEN best >= 5 THEN 2 ELSE 1 END, set_at, ''
FROM rush_bests WHERE best >= 3;

INSERT INTO rungs (platform, person, rung, stars, raised_at, raised_by)
SELECT platform, person, 'long_rush', CASE WHEN best >= 20 THEN 3 WHEN best >= 16 THEN 2 ELSE 1 END, set_at, ''
FROM rush_bests WHERE best >= 12;

-- A copy of the member's stars, and when they earned the latest, for the page of /top.
ALTER TABLE members ADD COLUMN stars BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN stars_at BIGINT NOT NULL DEFAULT 0;

UPDATE members SET stars = sums.stars, stars_at = sums.latest
FROM (SELECT platform, person, sum(stars) AS stars, max(raised_at) AS latest FROM rungs GROUP BY platform, person) AS sums
WHERE members.platform = sums.platform AND members.person = sums.person;

CREATE INDEX members_by_stars ON members (group_id, stars DESC, stars_at, person) WHERE departed = 0 AND stars > 0;
