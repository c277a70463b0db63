-- These keys signed links that worked in any number of browsers, an onlooker's among them. Those links end here.
DROP TABLE table_keys;

-- A personal link to the table, and the one browser that it has signed in, if any. Both are digests of their secrets.
CREATE TABLE sign_ins (
    link       TEXT   NOT NULL PRIMARY KEY,
    browser    TEXT   UNIQUE,
    platform   TEXT   NOT NULL,
    person     TEXT   NOT NULL,
    name       TEXT   NOT NULL,
    language   TEXT,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sign_ins_by_person ON sign_ins (platform, person);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
