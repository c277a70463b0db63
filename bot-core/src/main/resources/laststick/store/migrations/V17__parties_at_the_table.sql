-- The boards are words of 'opening/starter/takes', and null in a party stored before this. The lift is a take such as 'C2'.
ALTER TABLE parties ADD COLUMN boards TEXT;
ALTER TABLE parties ADD COLUMN lift TEXT;

-- Only a party that was begun at the table has a code, and its opener's language. Until it starts, removed holds a digest
-- for each person whom its host has sent away. The next party is the one that its players opened afterwards.
ALTER TABLE parties ADD COLUMN code TEXT;
ALTER TABLE parties ADD COLUMN language TEXT;
ALTER TABLE parties ADD COLUMN removed TEXT;
ALTER TABLE parties ADD COLUMN next_party TEXT;
CREATE UNIQUE INDEX parties_by_code ON parties (code) WHERE code IS NOT NULL;
