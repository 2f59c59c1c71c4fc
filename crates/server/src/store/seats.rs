//! Which player holds which key at which table, and who has sat with whom.

use serde::Serialize;

use super::{Store, Stored, Write, read};
use crate::{
    limits,
    secret::{Key, PlayerId, TableId},
    time::Millis,
};

#[derive(Serialize)]
pub(crate) struct Friend {
    pub id: String,
    name: String,
}

fn table_ids(ids: Vec<String>) -> Vec<TableId> {
    ids.iter().filter_map(|id| TableId::parse(id)).collect()
}

impl Store {
    /// Gives a player a key at a table, and says whether they had space for it.
    pub(crate) async fn hold(&self, player: &PlayerId, table: &TableId, key: &Key, is_alone: bool) -> Stored<bool> {
        const SQL: &str =
            "INSERT INTO seats SELECT $1, $2, $3, $4 WHERE (SELECT count(*) FROM seats WHERE player = $1) < $5
            ON CONFLICT (player, table_id, key) DO UPDATE SET alone = excluded.alone";
        let write = Write::required(SQL).text(player).text(table.as_str()).text(key.as_str()).number(is_alone.into());
        Ok(self.write([write.number(limits::PLAYER_TABLES)]).await?.is_none())
    }

    pub(crate) async fn keys(&self, player: &PlayerId, table: &TableId) -> Stored<Vec<Key>> {
        const SQL: &str = "SELECT key FROM seats WHERE player = $1 AND table_id = $2 ORDER BY key";
        let keys = read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref()).bind(table.as_str()))?;
        Ok(keys.into_iter().map(Key).collect())
    }

    pub(crate) async fn holders(&self, table: &TableId) -> Stored<Vec<(PlayerId, Key)>> {
        const SQL: &str = "SELECT player, key FROM seats WHERE table_id = $1";
        let rows = read!(self, sqlx::query_as::<_, (String, String)>(SQL).bind(table.as_str()))?;
        Ok(rows.into_iter().map(|(player, key)| (PlayerId(player), Key(key))).collect())
    }

    /// Whoever holds a key at a table holds it at the rematch too.
    pub(crate) async fn carry_seats(&self, table: &TableId, rematch: &TableId) -> Stored<()> {
        const SQL: &str =
            "INSERT INTO seats SELECT player, $2, key, alone FROM seats WHERE table_id = $1 ON CONFLICT DO NOTHING";
        self.write([Write::new(SQL).text(table.as_str()).text(rematch.as_str())]).await.map(drop)
    }

    /// Some of the tables that are not yet in the player's list of games: rematches, invitations, lost answers.
    pub(crate) async fn unlisted(&self, player: &PlayerId) -> Stored<Vec<TableId>> {
        const SQL: &str = "SELECT DISTINCT table_id FROM seats WHERE player = $1 AND NOT EXISTS
            (SELECT 1 FROM items WHERE player = $1 AND name = 'games/' || table_id) LIMIT 50";
        read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref())).map(table_ids)
    }

    pub(crate) async fn shared_tables(&self, player: &PlayerId) -> Stored<Vec<TableId>> {
        const SQL: &str = "SELECT DISTINCT table_id FROM seats WHERE player = $1 AND alone = 0";
        read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref())).map(table_ids)
    }

    /// Notes that each of these players, under these names, has met each other one.
    pub(crate) async fn introduce(&self, company: &[(PlayerId, String)], now: Millis) -> Stored<()> {
        const SQL: &str = "INSERT INTO friends VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, friend) DO UPDATE SET name = excluded.name, met = excluded.met";
        let pairs = company.iter().flat_map(|(one, _)| company.iter().map(move |(other, name)| (one, other, name)));
        let meetings = pairs.filter(|(one, other, _)| one != other);
        let writes: Vec<Write> =
            meetings.map(|(one, other, name)| Write::new(SQL).text(one).text(other).text(name).number(now)).collect();
        if writes.is_empty() { Ok(()) } else { self.write(writes).await.map(drop) }
    }

    /// The people last played with.
    pub(crate) async fn friends(&self, player: &PlayerId) -> Stored<Vec<Friend>> {
        const SQL: &str = "SELECT friend, name FROM friends WHERE player = $1 ORDER BY met DESC, name LIMIT 20";
        let rows = read!(self, sqlx::query_as::<_, (String, String)>(SQL).bind(player.as_ref()))?;
        Ok(rows.into_iter().map(|(id, name)| Friend { id, name }).collect())
    }
}
