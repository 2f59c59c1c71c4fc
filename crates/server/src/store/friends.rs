//! Who has sat with whom.

use quadradomino_table::tidy_name;
use serde::Serialize;
use serde_json::Value;

use super::{Store, Stored, Write, read};
use crate::{
    secret::{PlayerId, TableId},
    time::Millis,
};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Friend {
    pub id: String,
    name: String,
}

impl Store {
    /// Notes that the holders of these keys, under these names, have met, and that none is merely invited any more.
    pub(crate) async fn introduce(&self, table: &TableId, company: &[(&str, &str)], now: Millis) -> Stored<()> {
        const MEET: &str = "INSERT INTO friends SELECT one.player, other.player, $4, $5 FROM seats one, seats other
            WHERE one.table_id = $1 AND one.key = $2 AND other.table_id = $1 AND other.key = $3
                AND one.player <> other.player
            ON CONFLICT (player, friend) DO UPDATE SET name = excluded.name, met = excluded.met";
        const SIT: &str =
            "UPDATE games SET invited = 0, removed = 0, edits = edits + 1 WHERE table_id = $1 AND invited = 1
            AND player IN (SELECT player FROM seats WHERE table_id = $1 AND key = $2)";
        let mut writes = Vec::new();
        for (key, _) in company {
            writes.push(Write::new(SIT).text(table.as_str()).text(key));
            for (other, name) in company.iter().filter(|(other, _)| other != key) {
                writes.push(Write::new(MEET).text(table.as_str()).text(key).text(other).text(name).number(now));
            }
        }
        self.write_alone(writes).await.map(drop)
    }

    /// The people last played with, each under their present name, or failing that the one that they sat under.
    pub(crate) async fn friends(&self, player: &PlayerId) -> Stored<Vec<Friend>> {
        const SQL: &str = "SELECT friend, name,
                (SELECT body FROM items WHERE items.player = friends.friend AND items.name = 'name' AND size < 1000)
            FROM friends WHERE player = $1 ORDER BY met DESC, name LIMIT 20";
        let rows = read!(self, sqlx::query_as::<_, (String, String, Option<String>)>(SQL).bind(player.as_ref()))?;
        let friend = |(id, old_name, item): (String, String, Option<String>)| {
            let item: Value = serde_json::from_str(&item.unwrap_or_default()).unwrap_or_default();
            let name = item["value"].as_str().and_then(|name| tidy_name(name).ok());
            Friend { id, name: name.filter(|name| !name.is_empty()).unwrap_or(old_name) }
        };
        Ok(rows.into_iter().map(friend).collect())
    }
}
