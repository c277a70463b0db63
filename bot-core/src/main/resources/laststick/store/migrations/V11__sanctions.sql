-- Whom a group's admins have barred, and whose names they have hidden. The digest is a keyed one of the group and the
-- person, or of their username while only that is known. It is all that /forget leaves.
CREATE TABLE sanctions (
    group_id TEXT   NOT NULL,
    kind     TEXT   NOT NULL,
    digest   TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    person   TEXT,
    username TEXT,
    name     TEXT,
    since    BIGINT NOT NULL,
    PRIMARY KEY (group_id, kind, digest)
);
CREATE INDEX sanctions_by_person ON sanctions (platform, person);
CREATE INDEX sanctions_by_username ON sanctions (platform, username);
CREATE INDEX sanctions_by_age ON sanctions (since);

-- The id under which a group appears to the bot as a guest, if that is not its own.
ALTER TABLE chats ADD COLUMN guest_id TEXT;
CREATE INDEX chats_by_guest_id ON chats (platform, guest_id);
