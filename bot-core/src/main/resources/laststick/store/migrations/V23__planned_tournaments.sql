-- How many boards each of a tournament's matches has.
ALTER TABLE tournaments ADD COLUMN boards BIGINT NOT NULL DEFAULT 3;

-- A group has several sign-ups, and one tournament running. A sign-up that waits for that to end has due_at, which is when
-- it was to start, by the calendar.
ALTER TABLE tournaments ADD COLUMN due_at BIGINT;
DROP INDEX tournaments_live;
CREATE INDEX tournaments_live ON tournaments (group_id) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX tournaments_running ON tournaments (group_id) WHERE state = 'running';

-- Who has pressed Notify me, and has not been told of a tournament since.
CREATE TABLE tournament_askers (
    id       TEXT   NOT NULL PRIMARY KEY,
    group_id TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    language TEXT   NOT NULL,
    asked_at BIGINT NOT NULL
);
CREATE INDEX tournament_askers_by_group ON tournament_askers (group_id);
CREATE UNIQUE INDEX tournament_askers_by_person ON tournament_askers (platform, person, group_id);
CREATE INDEX tournament_askers_by_age ON tournament_askers (asked_at);
