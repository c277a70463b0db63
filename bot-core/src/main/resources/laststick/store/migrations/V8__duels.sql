-- The points that each rated match moved. The winner or the loser is null once they have asked to be forgotten.
CREATE TABLE rated_results (
    match_id TEXT   NOT NULL PRIMARY KEY,
    group_id TEXT   NOT NULL,
    platform TEXT   NOT NULL,
    winner   TEXT,
    loser    TEXT,
    points   BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);
CREATE INDEX rated_results_by_group ON rated_results (group_id, rated_at);
CREATE INDEX rated_results_by_winner ON rated_results (platform, winner);
CREATE INDEX rated_results_by_loser ON rated_results (platform, loser);
CREATE INDEX rated_results_by_age ON rated_results (rated_at);

-- People who are waiting for a stranger to play.
CREATE TABLE searches (
    id       TEXT   NOT NULL PRIMARY KEY,
    platform TEXT   NOT NULL,
    person   TEXT   NOT NULL,
    language TEXT   NOT NULL,
    began_at BIGINT NOT NULL,
    UNIQUE (platform, person)
);
