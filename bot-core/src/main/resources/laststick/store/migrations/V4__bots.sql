-- Which bot on each platform the stored message addresses and event ids belong to.
CREATE TABLE bots (
    platform TEXT NOT NULL PRIMARY KEY,
    bot      TEXT NOT NULL
);
