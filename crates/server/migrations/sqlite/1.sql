-- Releases that knew only schemas 1 and 2 kept another list of migrations, so this may meet what it creates.

CREATE TABLE IF NOT EXISTS tables (
    id      TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    setup   TEXT NOT NULL
) STRICT;

-- The primary key orders the moves: of two that claim one place, only one is stored.
CREATE TABLE IF NOT EXISTS events (
    table_id TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;

-- When a table next acts by itself, so that a server finds it without reading every table.
CREATE TABLE IF NOT EXISTS alarms (
    table_id TEXT PRIMARY KEY,
    due      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX IF NOT EXISTS alarms_by_time ON alarms (due);
