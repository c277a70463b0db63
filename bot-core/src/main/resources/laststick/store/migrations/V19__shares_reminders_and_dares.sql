-- What has been posted for a group to see. A feat is 'kind-number-id', and the puzzle's kind is 'post'.
CREATE TABLE shares (
    platform  TEXT   NOT NULL,
    person    TEXT   NOT NULL,
    feat      TEXT   NOT NULL,
    shared_at BIGINT NOT NULL,
    PRIMARY KEY (platform, person, feat)
);
CREATE INDEX shares_by_age ON shares (shared_at);
INSERT INTO shares (platform, person, feat, shared_at)
SELECT platform, person, 'post-' || CAST(shared_on AS TEXT) || '-', shared_on * 86400000 FROM puzzles WHERE shared_on > 0;
ALTER TABLE puzzles DROP COLUMN shared_on;

-- Who has asked to be reminded of the puzzle. The minute is of the day in UTC, and ignored counts those sent since their last try.
CREATE TABLE puzzle_reminders (
    id       TEXT   NOT NULL PRIMARY KEY,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    language TEXT   NOT NULL,
    minute   BIGINT NOT NULL,
    ignored  BIGINT NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX puzzle_reminders_by_person ON puzzle_reminders (platform, person);

-- A run's positions follow from its seed, which is 0 in one stored before this.
ALTER TABLE rushes ADD COLUMN seed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rushes ADD COLUMN dare_id TEXT;

-- Taken counts the runs begun, and does not fall when a taker is forgotten.
CREATE TABLE dares (
    id       TEXT   NOT NULL PRIMARY KEY,
    code     TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    language TEXT   NOT NULL,
    seed     BIGINT NOT NULL,
    score    BIGINT NOT NULL,
    taken    BIGINT NOT NULL DEFAULT 0,
    made_at  BIGINT NOT NULL
);
CREATE UNIQUE INDEX dares_by_code ON dares (code);
CREATE INDEX dares_by_person ON dares (platform, person);
CREATE INDEX dares_by_age ON dares (made_at);

-- The score is -1 until the run is over.
CREATE TABLE dared_runs (
    id       TEXT   NOT NULL PRIMARY KEY,
    dare_id  TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    score    BIGINT NOT NULL DEFAULT -1,
    begun_at BIGINT NOT NULL
);
CREATE INDEX dared_runs_by_dare ON dared_runs (dare_id);
CREATE UNIQUE INDEX dared_runs_by_person ON dared_runs (platform, person, dare_id);
CREATE INDEX dared_runs_by_age ON dared_runs (begun_at);
