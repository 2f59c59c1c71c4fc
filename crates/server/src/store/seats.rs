//! Which player holds which key at which table. Whoever is given a key gets a row in their list of games with it.

use super::{Granted, Store, Stored, Write, games, read};
use crate::{
    secret::{Key, PlayerId, TableId},
    time::Millis,
};

fn holding(player: &PlayerId, table: &TableId, key: &Key, is_alone: bool) -> [Write; 3] {
    const SEAT: &str = "INSERT INTO seats VALUES ($1, $2, $3, $4)
        ON CONFLICT (player, table_id, key) DO UPDATE SET alone = excluded.alone";
    const LIST: &str = "INSERT INTO games (player, table_id) VALUES ($1, $2)
        ON CONFLICT (player, table_id) DO UPDATE SET events = -1, edits = games.edits + 1";
    [
        games::room_for(player, table.as_str()),
        Write::new(SEAT).text(player).text(table.as_str()).text(key.as_str()).number(is_alone.into()),
        Write::new(LIST).text(player).text(table.as_str()),
    ]
}

impl Store {
    /// Gives a player a key at a table.
    pub(crate) async fn hold(&self, player: &PlayerId, table: &TableId, key: &Key, is_alone: bool) -> Granted {
        self.write_for(player, holding(player, table, key, is_alone)).await
    }

    /// Gives a friend the key with which they would sit down, and lists the table even if they had removed it.
    pub(crate) async fn invite(&self, friend: &PlayerId, table: &TableId, now: Millis) -> Granted {
        const SQL: &str = "UPDATE games SET invited = 1, removed = 0, at = $3 WHERE player = $1 AND table_id = $2";
        let invitation = Write::new(SQL).text(friend).text(table.as_str()).number(now);
        let holding = holding(friend, table, &friend.key_at(table), false);
        self.write_for(friend, holding.into_iter().chain([invitation])).await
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
        const SQL: [&str; 2] = [
            "INSERT INTO seats SELECT player, $2, key, alone FROM seats WHERE table_id = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO games (player, table_id) SELECT player, $2 FROM seats WHERE table_id = $1 ON CONFLICT DO NOTHING",
        ];
        self.write_alone(SQL.map(|sql| Write::new(sql).text(table.as_str()).text(rematch.as_str()))).await.map(drop)
    }

    pub(crate) async fn shared_tables(&self, player: &PlayerId) -> Stored<Vec<TableId>> {
        const SQL: &str = "SELECT DISTINCT table_id FROM seats WHERE player = $1 AND alone = 0";
        let ids = read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref()))?;
        Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect())
    }
}
