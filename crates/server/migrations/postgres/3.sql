-- One row: the last time at which some server could store a move.
CREATE TABLE uptime (
    one   BIGINT PRIMARY KEY,
    alive BIGINT NOT NULL
);

-- The gaps between such times.
CREATE TABLE outages (
    began BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL
);

-- Older releases read the schema's version here, and must refuse this one.
CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (3);
