-- A queue for Play the winner. Its id is that of the match it began at, and match_id is the latest whose winner is to be
-- played. Its subject is the challenge or the match that goes first. Called tells that the challenger came from the queue.
CREATE TABLE winner_queues (
    id       TEXT   NOT NULL PRIMARY KEY,
    match_id TEXT   NOT NULL,
    subject  TEXT   NOT NULL UNIQUE,
    called   BIGINT NOT NULL
);
CREATE INDEX winner_queues_by_match ON winner_queues (match_id);

CREATE TABLE winner_queue_places (
    queue_id  TEXT   NOT NULL,
    place     BIGINT NOT NULL,
    platform  TEXT   NOT NULL,
    person    TEXT   NOT NULL,
    name      TEXT   NOT NULL,
    language  TEXT   NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (queue_id, place)
);
CREATE INDEX winner_queue_places_by_person ON winner_queue_places (platform, person);
