CREATE TABLE tables (
    id      TEXT COLLATE "C" PRIMARY KEY,
    created BIGINT NOT NULL,
    setup   TEXT NOT NULL
);

-- The primary key orders the moves: of two that claim one place, only one is stored.
CREATE TABLE events (
    table_id TEXT COLLATE "C" NOT NULL,
    seq      BIGINT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- When a table next acts by itself, so that a server finds it without reading every table.
CREATE TABLE alarms (
    table_id TEXT COLLATE "C" PRIMARY KEY,
    due      BIGINT NOT NULL
);

CREATE INDEX alarms_by_time ON alarms (due);
