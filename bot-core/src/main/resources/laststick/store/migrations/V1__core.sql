-- The same SQL serves SQLite and PostgreSQL. Times are epoch milliseconds, days count from 1970 in UTC, flags are 0 or 1.
-- A person is a platform and that platform's id for them. They may go by another name in each group, so a name is
-- kept with whatever shows it there.

-- Events that have been handled, so that one delivered again counts once.
CREATE TABLE events (
    id          TEXT   NOT NULL PRIMARY KEY,
    received_at BIGINT NOT NULL
);
CREATE INDEX events_by_age ON events (received_at);

CREATE TABLE timers (
    owner   TEXT   NOT NULL,
    subject TEXT   NOT NULL,
    due     BIGINT NOT NULL,
    PRIMARY KEY (owner, subject)
);
CREATE INDEX timers_by_due ON timers (due);

-- Messages that keep showing a subject. One is behind while wanted > shown.
CREATE TABLE views (
    id        TEXT   NOT NULL PRIMARY KEY,
    owner     TEXT   NOT NULL,
    subject   TEXT   NOT NULL,
    platform  TEXT   NOT NULL,
    kind      TEXT   NOT NULL,
    chat      TEXT   NOT NULL,
    room      TEXT   NOT NULL,
    audience  TEXT   NOT NULL,
    language  TEXT   NOT NULL,
    privately BIGINT NOT NULL,
    address   TEXT,
    state     TEXT   NOT NULL,
    wanted    BIGINT NOT NULL,
    shown     BIGINT NOT NULL
);
CREATE INDEX views_by_subject ON views (subject);
CREATE INDEX views_by_address ON views (platform, chat, address);
CREATE INDEX views_behind ON views (platform, id) WHERE wanted > shown;

-- A group's settings, or under their direct message a person's. Other tables know a group by our id alone. The toggles
-- are those that have been set, as in 'lock=on bots=off', and each room has a # before it.
CREATE TABLE chats (
    id         TEXT   NOT NULL PRIMARY KEY,
    platform   TEXT   NOT NULL,
    direct     BIGINT NOT NULL,
    chat       TEXT   NOT NULL,
    options    TEXT   NOT NULL,
    language   TEXT,
    toggles    TEXT   NOT NULL,
    rooms      TEXT   NOT NULL,
    created_at BIGINT NOT NULL,
    UNIQUE (platform, direct, chat)
);

CREATE TABLE people (
    platform    TEXT   NOT NULL,
    person      TEXT   NOT NULL,
    name        TEXT   NOT NULL,
    coins       BIGINT NOT NULL CHECK (coins >= 0),
    earned_on   BIGINT NOT NULL DEFAULT 0,
    earned      BIGINT NOT NULL DEFAULT 0,
    streak      BIGINT NOT NULL DEFAULT 0,
    best_streak BIGINT NOT NULL DEFAULT 0,
    reminded_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (platform, person)
);

-- The rival is a level's code, or 'friend'.
CREATE TABLE records (
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    rival    TEXT   NOT NULL,
    won      BIGINT NOT NULL,
    lost     BIGINT NOT NULL,
    PRIMARY KEY (platform, person, rival)
);

CREATE TABLE ratings (
    group_id TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    rating   BIGINT NOT NULL,
    won      BIGINT NOT NULL,
    lost     BIGINT NOT NULL,
    PRIMARY KEY (group_id, platform, person)
);
CREATE INDEX ratings_by_person ON ratings (platform, person);

-- The pair is a digest of the day and the two people, so that it names nobody and /forget need not reset the count.
CREATE TABLE rated_pairs (
    rated_on BIGINT NOT NULL,
    pair     TEXT   NOT NULL,
    matches  BIGINT NOT NULL,
    PRIMARY KEY (rated_on, pair)
);

CREATE TABLE matches (
    id         TEXT   NOT NULL PRIMARY KEY,
    format     BIGINT NOT NULL,
    version    BIGINT NOT NULL,
    options    TEXT   NOT NULL,
    terms      TEXT   NOT NULL,
    origin     TEXT   NOT NULL,
    group_id   TEXT,
    state      TEXT   NOT NULL,
    fuse_until BIGINT,
    ended_at   BIGINT
);
CREATE INDEX matches_live ON matches (group_id) WHERE ended_at IS NULL;
CREATE INDEX matches_lit ON matches (fuse_until) WHERE fuse_until IS NOT NULL;
CREATE INDEX matches_ended ON matches (ended_at) WHERE ended_at IS NOT NULL;

-- The player is 'human', 'bot' or 'forgotten', and only a human has a platform, an id and a name.
CREATE TABLE seats (
    match_id TEXT   NOT NULL,
    seat     TEXT   NOT NULL,
    player   TEXT   NOT NULL,
    platform TEXT,
    person   TEXT,
    name     TEXT,
    live     BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX seats_by_person ON seats (platform, person, live);

-- Set-up cards, challenges and invitations. A named friend is a person's id, or '@' and a username in lower case.
CREATE TABLE offers (
    id          TEXT   NOT NULL PRIMARY KEY,
    kind        TEXT   NOT NULL,
    state       TEXT   NOT NULL,
    step        BIGINT NOT NULL,
    page        TEXT   NOT NULL,
    platform    TEXT   NOT NULL,
    opener      TEXT   NOT NULL,
    opener_name TEXT   NOT NULL,
    language    TEXT   NOT NULL,
    options     TEXT   NOT NULL,
    friend      TEXT,
    friend_name TEXT,
    pinged      BIGINT NOT NULL,
    code        TEXT   UNIQUE,
    opened_at   BIGINT NOT NULL
);
CREATE INDEX offers_by_opener ON offers (platform, opener, opened_at);
CREATE INDEX offers_by_age ON offers (opened_at);

-- Keys that this installation made for itself.
CREATE TABLE secrets (
    name   TEXT NOT NULL PRIMARY KEY,
    secret TEXT NOT NULL
);
