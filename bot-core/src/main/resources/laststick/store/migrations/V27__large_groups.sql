-- The card of a match that has ended. A large group has thousands, and its loss concerns none of them.
ALTER TABLE views ADD COLUMN finished BIGINT NOT NULL DEFAULT 0;
UPDATE views SET finished = 1 WHERE subject IN (SELECT id FROM matches WHERE ended_at IS NOT NULL);
CREATE INDEX views_unfinished ON views (platform, chat, finished) WHERE finished = 0;

-- Party wins count only in the season in which they were won, so that a reset need not change every member's row.
ALTER TABLE members ADD COLUMN party_season TEXT NOT NULL DEFAULT '';
UPDATE members SET party_season = coalesce((SELECT season FROM seasons WHERE seasons.group_id = members.group_id), group_id)
    WHERE party_wins > 0;
DROP INDEX members_by_party_wins;
CREATE INDEX members_by_party_wins ON members (party_season, departed, party_wins DESC, person) WHERE party_wins > 0;
