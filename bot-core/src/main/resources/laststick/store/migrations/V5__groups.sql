-- The groups in which a live match has a card, besides its own group_id. A visit is a card that a player brought there
-- after the match had opened.
CREATE TABLE match_groups (
    match_id TEXT   NOT NULL,
    group_id TEXT   NOT NULL,
    visit    BIGINT NOT NULL,
    PRIMARY KEY (match_id, group_id)
);
CREATE INDEX match_groups_by_group ON match_groups (group_id);

-- Someone who has left the group is off its leaderboard until they act there again.
ALTER TABLE ratings ADD COLUMN departed BIGINT NOT NULL DEFAULT 0;
