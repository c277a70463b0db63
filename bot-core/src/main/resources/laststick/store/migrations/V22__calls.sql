-- The latest mention of each player who was sent for in a running tournament, and the step of their match at which that
-- was. The view is the message that has the mention. There is none while it waits for others to share one with.
CREATE TABLE calls (
    tournament_id TEXT   NOT NULL,
    match_id      TEXT   NOT NULL,
    seat          TEXT   NOT NULL,
    step          BIGINT NOT NULL,
    view_id       TEXT,
    PRIMARY KEY (tournament_id, match_id, seat)
);
