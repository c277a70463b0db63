-- A person's latest puzzle and their streak. The tries are at the puzzle of tried_on. The streak runs up to solved_on, and
-- solved_in is the match that was paid for that day.
CREATE TABLE puzzles (
    platform    TEXT   NOT NULL,
    person      TEXT   NOT NULL,
    tried_on    BIGINT NOT NULL DEFAULT 0,
    tries       BIGINT NOT NULL DEFAULT 0,
    solved_on   BIGINT NOT NULL DEFAULT 0,
    solved_in   TEXT   NOT NULL DEFAULT '',
    streak      BIGINT NOT NULL DEFAULT 0,
    best_streak BIGINT NOT NULL DEFAULT 0,
    shared_on   BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (platform, person)
);
