-- /forget finds the offers that name a person.
CREATE INDEX offers_by_friend ON offers (platform, friend) WHERE friend IS NOT NULL;
