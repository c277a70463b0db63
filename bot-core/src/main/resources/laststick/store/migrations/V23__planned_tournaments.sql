-- How many boards each of a tournament's matches has.
ALTER TABLE tournaments ADD COLUMN boards BIGINT NOT NULL DEFAULT 3;
