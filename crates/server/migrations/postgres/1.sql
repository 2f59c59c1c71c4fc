-- Releases that knew only schemas 1 and 2 kept another list of migrations, so this may meet what it creates.

CREATE TABLE IF NOT EXISTS tables (
    id      TEXT COLLATE "C" PRIMARY KEY,
    created BIGINT NOT NULL,
    setup   TEXT NOT NULL
);

-- The primary key orders the moves: of two that claim one place, only one is stored.
CREATE TABLE IF NOT EXISTS events (
    table_id TEXT COLLATE "C" NOT NULL,
    seq      BIGINT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- When a table next acts by itself, so that a server finds it without reading every table.
CREATE TABLE IF NOT EXISTS alarms (
    table_id TEXT COLLATE "C" PRIMARY KEY,
    due      BIGINT NOT NULL
);

CREATE INDEX IF NOT EXISTS alarms_by_time ON alarms (due);
