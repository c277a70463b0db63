-- When each platform could be played on. The row without a name stands for the bot and its database alone.
CREATE TABLE uptime (
    platform TEXT PRIMARY KEY,
    up_at    BIGINT NOT NULL,
    outages  TEXT NOT NULL
);

-- Earlier releases did not note when they stopped. Their last event is the latest time at which they surely ran.
INSERT INTO uptime (platform, up_at, outages)
SELECT '', received_at, '' FROM events ORDER BY received_at DESC LIMIT 1;

-- When the first card of an offer, a search or a sign-up arrived, which is when its time begins.
CREATE TABLE arrivals (
    subject    TEXT PRIMARY KEY,
    arrived_at BIGINT NOT NULL
);

-- The time by the calendar before which a timer must not ring, or 0.
ALTER TABLE timers ADD COLUMN appointment BIGINT NOT NULL DEFAULT 0;
