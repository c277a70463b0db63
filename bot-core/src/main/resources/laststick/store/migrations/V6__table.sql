-- The key that signs a person's links to the table, with what a page needs to know of them. Deleting it ends the links.
CREATE TABLE table_keys (
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    language TEXT,
    secret   TEXT   NOT NULL UNIQUE,
    used_at  BIGINT NOT NULL,
    PRIMARY KEY (platform, person)
);
CREATE INDEX table_keys_by_age ON table_keys (used_at);

-- The latest match that has taken a finished one's place, as a rematch does. A page that shows the old one moves on to it.
ALTER TABLE matches ADD COLUMN followed_by TEXT;
CREATE INDEX matches_followed ON matches (followed_by) WHERE followed_by IS NOT NULL;
