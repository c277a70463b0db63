-- A group's time zone, as java.time names it.
ALTER TABLE chats ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

-- A tournament that starts by itself has starts_at, and starts_local and zone, which later weeks keep. If it is called off
-- then, its state is 'few', 'crowded' or 'missed'. Unplayed counts the weeks before it on which that happened in a row.
ALTER TABLE tournaments ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN duel BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN starts_at BIGINT;
ALTER TABLE tournaments ADD COLUMN starts_local TEXT;
ALTER TABLE tournaments ADD COLUMN zone TEXT;
ALTER TABLE tournaments ADD COLUMN weekly BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN unplayed BIGINT NOT NULL DEFAULT 0;

-- Who has won a group's tournaments. It outlives the tournament's own rows.
CREATE TABLE champions (
    tournament_id TEXT   NOT NULL PRIMARY KEY,
    group_id      TEXT   NOT NULL,
    platform      TEXT   NOT NULL,
    person        TEXT   NOT NULL,
    title         TEXT   NOT NULL,
    players       BIGINT NOT NULL,
    won_at        BIGINT NOT NULL
);
CREATE INDEX champions_by_group ON champions (group_id, won_at);
CREATE INDEX champions_by_person ON champions (platform, person);
CREATE INDEX champions_by_age ON champions (won_at);
