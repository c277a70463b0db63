-- The stage is 'signup', 'playing', 'won', 'cancelled' or 'lapsed'. The chat is a group's id, or names a chat in which the
-- bot is a guest. The opening and the sticks are rows such as '3-4-5', the mover is a seat, and the news is what the card
-- tells, as words of 'seat:kind:take'. There is a fuse_until once the turn has been shown.
CREATE TABLE parties (
    id         TEXT   NOT NULL PRIMARY KEY,
    chat       TEXT   NOT NULL,
    stage      TEXT   NOT NULL,
    step       BIGINT NOT NULL,
    board      BIGINT NOT NULL,
    opening    TEXT   NOT NULL,
    sticks     TEXT   NOT NULL,
    mover      BIGINT NOT NULL,
    news       TEXT   NOT NULL,
    active_at  BIGINT NOT NULL,
    fuse_until BIGINT,
    ended_at   BIGINT
);
CREATE INDEX parties_live ON parties (chat) WHERE ended_at IS NULL;
CREATE INDEX parties_ended ON parties (ended_at) WHERE ended_at IS NOT NULL;

-- A seat with neither a bot nor a person is that of someone who has been forgotten. The place is 0 until they are out.
CREATE TABLE party_members (
    party_id  TEXT   NOT NULL,
    seat      BIGINT NOT NULL,
    bot       BIGINT NOT NULL,
    platform  TEXT,
    person    TEXT,
    name      TEXT,
    place     BIGINT NOT NULL,
    burnt_out BIGINT NOT NULL,
    PRIMARY KEY (party_id, seat)
);
CREATE INDEX party_members_by_person ON party_members (platform, person);

CREATE TABLE party_tallies (
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    won      BIGINT NOT NULL,
    played   BIGINT NOT NULL,
    PRIMARY KEY (platform, person)
);

-- A person's latest rush. The misses and the last answer are words of 'rows:take'. There is a shown_at while the clock
-- runs, and the best is the one that they had before this run.
CREATE TABLE rushes (
    id        TEXT   NOT NULL PRIMARY KEY,
    platform  TEXT   NOT NULL,
    person    TEXT   NOT NULL,
    step      BIGINT NOT NULL,
    sticks    TEXT   NOT NULL,
    solved    BIGINT NOT NULL,
    misses    TEXT   NOT NULL,
    answer    TEXT,
    left_ms   BIGINT NOT NULL,
    shown_at  BIGINT,
    best      BIGINT NOT NULL,
    active_at BIGINT NOT NULL
);
CREATE UNIQUE INDEX rushes_by_person ON rushes (platform, person);
CREATE INDEX rushes_by_age ON rushes (active_at);

CREATE TABLE rush_bests (
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    best     BIGINT NOT NULL,
    set_at   BIGINT NOT NULL,
    PRIMARY KEY (platform, person)
);
