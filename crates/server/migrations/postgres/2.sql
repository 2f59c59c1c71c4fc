-- Releases that knew only schemas 1 and 2 kept another list of migrations, so this may meet what it creates.

-- One random row. It names the cookie, so that two servers on one host name leave each other's alone.
CREATE TABLE IF NOT EXISTS identity (
    one BIGINT PRIMARY KEY,
    id  TEXT NOT NULL
);

-- The stamp changes with every write to the player's items, so a device can tell whether it has missed one.
CREATE TABLE IF NOT EXISTS players (
    id      TEXT COLLATE "C" PRIMARY KEY,
    created BIGINT NOT NULL,
    stamp   TEXT NOT NULL
);

-- The hashes of a player's secrets: a browser's cookie, a link that adds a device, or the key in a saved file.
-- A browser that was signed out keeps a row with no player, which tells it from one that a restore has forgotten.
CREATE TABLE IF NOT EXISTS devices (
    key     TEXT COLLATE "C" PRIMARY KEY,
    id      TEXT NOT NULL,
    player  TEXT COLLATE "C",
    kind    TEXT NOT NULL,
    label   TEXT NOT NULL,
    seen    BIGINT NOT NULL
);

CREATE INDEX IF NOT EXISTS devices_by_player ON devices (player);

-- Settings, entries of the list of games, daily results and workshop games, as the page wrote them.
CREATE TABLE IF NOT EXISTS items (
    player TEXT COLLATE "C" NOT NULL,
    name   TEXT COLLATE "C" NOT NULL,
    size   BIGINT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (player, name)
);

-- The keys with which a player acts at a table. One that owns no seat there is an invitation.
-- `alone` is 1 if no other person has a seat.
CREATE TABLE IF NOT EXISTS seats (
    player   TEXT COLLATE "C" NOT NULL,
    table_id TEXT COLLATE "C" NOT NULL,
    key      TEXT COLLATE "C" NOT NULL,
    alone    BIGINT NOT NULL,
    PRIMARY KEY (player, table_id, key)
);

CREATE INDEX IF NOT EXISTS seats_by_table ON seats (table_id);

-- Who has sat with whom, and under what name.
CREATE TABLE IF NOT EXISTS friends (
    player TEXT COLLATE "C" NOT NULL,
    friend TEXT COLLATE "C" NOT NULL,
    name   TEXT NOT NULL,
    met    BIGINT NOT NULL,
    PRIMARY KEY (player, friend)
);

CREATE INDEX IF NOT EXISTS friends_by_friend ON friends (friend);
