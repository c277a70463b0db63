-- The state is 'signup', 'running', 'won', 'lapsed', 'cancelled' or 'stopped'. The room is the channel or topic in which
-- it was opened, and direct tells whether its pairs play in their direct messages instead. There is no opener if an
-- anonymous admin opened it, or they have been forgotten.
CREATE TABLE tournaments (
    id              TEXT   NOT NULL PRIMARY KEY,
    group_id        TEXT   NOT NULL,
    room            TEXT   NOT NULL,
    direct          BIGINT NOT NULL,
    state           TEXT   NOT NULL,
    opener_platform TEXT,
    opener          TEXT,
    opener_name     TEXT,
    opened_at       BIGINT NOT NULL,
    ended_at        BIGINT
);
CREATE UNIQUE INDEX tournaments_live ON tournaments (group_id) WHERE ended_at IS NULL;
CREATE INDEX tournaments_ended ON tournaments (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tournaments_by_opener ON tournaments (opener_platform, opener);

-- A place is the order of joining, and from the start on the order of the draw, counted from 0. Someone who is forgotten
-- after the draw leaves their place, with nothing else in it.
CREATE TABLE entrants (
    tournament_id TEXT   NOT NULL,
    place         BIGINT NOT NULL,
    platform      TEXT,
    person        TEXT,
    name          TEXT,
    language      TEXT,
    PRIMARY KEY (tournament_id, place)
);
CREATE INDEX entrants_by_person ON entrants (platform, person);

-- The pairs that are playing, or have a winner. Pair 1 is the final, and the winners of 2n and 2n + 1 meet in pair n.
-- The winner is a place, and the way is 'played', 'forfeit' or 'stopped'. The boards are the winner's.
CREATE TABLE pairs (
    tournament_id TEXT   NOT NULL,
    pair          BIGINT NOT NULL,
    match_id      TEXT,
    winner        BIGINT,
    way           TEXT,
    boards_won    BIGINT,
    boards_lost   BIGINT,
    PRIMARY KEY (tournament_id, pair)
);
