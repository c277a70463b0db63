-- The wins are a seat's running score, which New party carries on. Whoever left, or ran out of time twice, is gone.
-- From here on a group's party has a next_party too.
ALTER TABLE party_members ADD COLUMN wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE party_members ADD COLUMN gone BIGINT NOT NULL DEFAULT 0;

-- The parties that a member has won in this group.
ALTER TABLE members ADD COLUMN party_wins BIGINT NOT NULL DEFAULT 0;
CREATE INDEX members_by_party_wins ON members (group_id, departed, party_wins DESC, person) WHERE party_wins > 0;
