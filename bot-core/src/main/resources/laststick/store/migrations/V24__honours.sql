-- The role or tag that a group's latest champion wears, and where its troubles are told. A row that is not confirmed is what
-- an admin has asked for, and the platform has yet to check. The person named a role, which is given on their authority.
CREATE TABLE honours (
    group_id  TEXT   NOT NULL,
    confirmed BIGINT NOT NULL,
    honour    TEXT   NOT NULL,
    name      TEXT   NOT NULL,
    platform  TEXT   NOT NULL,
    person    TEXT,
    room      TEXT   NOT NULL,
    language  TEXT   NOT NULL,
    PRIMARY KEY (group_id, confirmed)
);
CREATE INDEX honours_by_person ON honours (platform, person);

-- Who is to wear an honour, or to lose it if it is not wanted. Ours tells that they did not have it before the bot's
-- giving, and given that the platform has confirmed that.
CREATE TABLE honour_wearers (
    group_id TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    honour   TEXT   NOT NULL,
    name     TEXT   NOT NULL,
    room     TEXT   NOT NULL,
    language TEXT   NOT NULL,
    wanted   BIGINT NOT NULL,
    ours     BIGINT NOT NULL,
    given    BIGINT NOT NULL,
    PRIMARY KEY (group_id, person, honour)
);
CREATE INDEX honour_wearers_by_person ON honour_wearers (platform, person);

-- A planned tournament's entry among its group's events, until it is removed.
CREATE TABLE scheduled_events (
    tournament_id TEXT   NOT NULL PRIMARY KEY,
    group_id      TEXT   NOT NULL,
    room          TEXT   NOT NULL,
    language      TEXT   NOT NULL,
    title         TEXT   NOT NULL,
    starts_at     BIGINT NOT NULL,
    wanted        BIGINT NOT NULL,
    announced     BIGINT NOT NULL
);

-- How often the errand that a subject is waiting for has been tried.
CREATE TABLE errands (
    owner   TEXT   NOT NULL,
    subject TEXT   NOT NULL,
    tries   BIGINT NOT NULL,
    PRIMARY KEY (owner, subject)
);

-- The last trouble of each kind of errand that a group was told of, so that it is told once.
CREATE TABLE errand_notices (
    group_id TEXT NOT NULL,
    owner    TEXT NOT NULL,
    trouble  TEXT NOT NULL,
    PRIMARY KEY (group_id, owner)
);
