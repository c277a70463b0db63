-- The people whom an owner has blocked. /forget erases the person and the name, and leaves the digest.
CREATE TABLE blocks (
    digest   TEXT   NOT NULL PRIMARY KEY,
    platform TEXT   NOT NULL,
    person   TEXT,
    name     TEXT,
    since    BIGINT NOT NULL
);
CREATE INDEX blocks_by_person ON blocks (platform, person);

-- What an owner has decided about a group. One that is neither approved nor blocked is waiting, and has been told how to ask.
-- Its former id still names it, since that may be the one that it was told.
CREATE TABLE group_access (
    platform TEXT   NOT NULL,
    chat     TEXT   NOT NULL,
    former   TEXT,
    title    TEXT,
    approved BIGINT NOT NULL,
    blocked  BIGINT NOT NULL,
    since    BIGINT NOT NULL,
    PRIMARY KEY (platform, chat)
);
CREATE INDEX group_access_by_former ON group_access (platform, former);
CREATE INDEX group_access_waiting ON group_access (approved, blocked, since);

-- Who has acted in an approved group, while only such people may play.
CREATE TABLE sightings (
    group_id TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    seen_at  BIGINT NOT NULL,
    PRIMARY KEY (group_id, platform, person)
);
CREATE INDEX sightings_by_person ON sightings (platform, person);
CREATE INDEX sightings_by_age ON sightings (seen_at);
