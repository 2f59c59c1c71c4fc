-- Releases that knew only schemas 1 and 2 kept another list of migrations, so this may meet what it creates.

-- One random row. It names the cookie, so that two servers on one host name leave each other's alone.
CREATE TABLE IF NOT EXISTS identity (
    one INTEGER PRIMARY KEY,
    id  TEXT NOT NULL
) STRICT;

-- The stamp changes with every write to the player's items, so a device can tell whether it has missed one.
CREATE TABLE IF NOT EXISTS players (
    id      TEXT PRIMARY KEY,
    created INTEGER NOT NULL,
    stamp   TEXT NOT NULL
) STRICT;

-- The hashes of a player's secrets: a browser's cookie, a link that adds a device, or the key in a saved file.
-- A browser that was signed out keeps a row with no player, which tells it from one that a restore has forgotten.
CREATE TABLE IF NOT EXISTS devices (
    key     TEXT PRIMARY KEY,
    id      TEXT NOT NULL,
    player  TEXT,
    kind    TEXT NOT NULL,
    label   TEXT NOT NULL,
    seen    INTEGER NOT NULL
) STRICT;

CREATE INDEX IF NOT EXISTS devices_by_player ON devices (player);

-- Settings, entries of the list of games, daily results and workshop games, as the page wrote them.
CREATE TABLE IF NOT EXISTS items (
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    size   INTEGER NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT;

-- The keys with which a player acts at a table. One that owns no seat there is an invitation.
-- `alone` is 1 if no other person has a seat.
CREATE TABLE IF NOT EXISTS seats (
    player   TEXT NOT NULL,
    table_id TEXT NOT NULL,
    key      TEXT NOT NULL,
    alone    INTEGER NOT NULL,
    PRIMARY KEY (player, table_id, key)
) STRICT;

CREATE INDEX IF NOT EXISTS seats_by_table ON seats (table_id);

-- Who has sat with whom, and under what name.
CREATE TABLE IF NOT EXISTS friends (
    player TEXT NOT NULL,
    friend TEXT NOT NULL,
    name   TEXT NOT NULL,
    met    INTEGER NOT NULL,
    PRIMARY KEY (player, friend)
) STRICT;

CREATE INDEX IF NOT EXISTS friends_by_friend ON friends (friend);
