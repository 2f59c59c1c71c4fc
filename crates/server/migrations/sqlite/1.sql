CREATE TABLE tables (
    id      TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    setup   TEXT NOT NULL
) STRICT;

-- The primary key orders the moves: of two that claim one place, only one is stored.
CREATE TABLE events (
    table_id TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;

-- When a table next acts by itself, so that a server finds it without reading every table.
CREATE TABLE alarms (
    table_id TEXT PRIMARY KEY,
    due      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX alarms_by_time ON alarms (due);
