-- One row: the last time at which some server could store a move.
CREATE TABLE uptime (
    one   INTEGER PRIMARY KEY,
    alive INTEGER NOT NULL
) STRICT;

-- The gaps between such times.
CREATE TABLE outages (
    began INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL
) STRICT;

-- Older releases read the schema's version here, and must refuse this one.
CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (3);
