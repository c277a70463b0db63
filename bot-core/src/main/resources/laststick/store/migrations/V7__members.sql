-- Those who have played in a group, under the name that its tables show. The username is in lower case. Someone who has
-- left the group or is barred from it has departed.
CREATE TABLE members (
    group_id  TEXT   NOT NULL,
    platform  TEXT   NOT NULL,
    person    TEXT   NOT NULL,
    name      TEXT   NOT NULL,
    username  TEXT,
    departed  BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (group_id, platform, person)
);
CREATE INDEX members_by_person ON members (platform, person);
CREATE INDEX members_by_age ON members (played_at);

INSERT INTO members (group_id, platform, person, name, departed, played_at)
SELECT group_id, platform, person, name, departed, (SELECT coalesce(max(received_at), 0) FROM events) FROM ratings;

-- How often one member has beaten another in a group, rated or not.
CREATE TABLE rivalries (
    group_id TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    winner   TEXT   NOT NULL,
    loser    TEXT   NOT NULL,
    wins     BIGINT NOT NULL,
    won_at   BIGINT NOT NULL,
    PRIMARY KEY (group_id, winner, loser)
);
CREATE INDEX rivalries_by_winner ON rivalries (platform, winner);
CREATE INDEX rivalries_by_loser ON rivalries (platform, loser);
CREATE INDEX rivalries_by_age ON rivalries (won_at);

-- When a person first saw the latest puzzle that they opened, and how long the one of solved_on took them from then; 0 if
-- that is not known.
ALTER TABLE puzzles ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN seconds BIGINT NOT NULL DEFAULT 0;

-- The days in a row, up to solved_on, on which some member of a group solved the puzzle.
CREATE TABLE group_puzzles (
    group_id  TEXT   NOT NULL PRIMARY KEY,
    solved_on BIGINT NOT NULL,
    streak    BIGINT NOT NULL
);
