-- The match that an invitation became, so that its link and its waiting screen lead there.
ALTER TABLE offers ADD COLUMN match_id TEXT;
