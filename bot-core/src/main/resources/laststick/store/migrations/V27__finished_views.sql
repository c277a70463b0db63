-- The card of a match that has ended. A large group has thousands, and its loss concerns none of them.
ALTER TABLE views ADD COLUMN finished BIGINT NOT NULL DEFAULT 0;
UPDATE views SET finished = 1 WHERE subject IN (SELECT id FROM matches WHERE ended_at IS NOT NULL);
CREATE INDEX views_unfinished ON views (platform, chat, finished) WHERE finished = 0;
