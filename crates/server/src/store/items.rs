//! What the page keeps for a player: small named pieces of JSON, of which the server reads only the player's name.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Store, Stored, Write, read};
use crate::{
    limits,
    secret::{PlayerId, letters},
};

pub(crate) enum Saving {
    Done {
        stamp: String,
    },
    /// Another device has written since this one looked.
    Outrun,
    Full,
}

/// Remembers the player's present stamp, and forgets the oldest.
pub(super) fn noting_stamp(player: &PlayerId) -> [Write; 2] {
    const NOTE: &str = "INSERT INTO stamps SELECT id, stamp, version FROM players WHERE id = $1";
    const PRUNE: &str =
        "DELETE FROM stamps WHERE player = $1 AND version < (SELECT version FROM players WHERE id = $1) - $2";
    [Write::new(NOTE).text(player), Write::new(PRUNE).text(player).number(limits::STAMPS)]
}

impl Store {
    pub(crate) async fn stamp(&self, player: &PlayerId) -> Stored<Option<String>> {
        const SQL: &str = "SELECT stamp FROM players WHERE id = $1";
        Ok(read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref()))?.pop())
    }

    /// The version that had this stamp, unless it is too old, another player's, or lost to a restore.
    pub(crate) async fn version_at(&self, player: &PlayerId, stamp: &str) -> Stored<Option<i64>> {
        const SQL: &str = "SELECT version FROM stamps WHERE player = $1 AND stamp = $2";
        Ok(read!(self, sqlx::query_scalar::<_, i64>(SQL).bind(player.as_ref()).bind(stamp))?.pop())
    }

    /// The items written after a version, or all of them.
    pub(crate) async fn items(&self, player: &PlayerId, after: Option<i64>) -> Stored<BTreeMap<String, Value>> {
        const SQL: &str = "SELECT name, body FROM items WHERE player = $1 AND version > $2";
        let after = after.unwrap_or(-1);
        let rows = read!(self, sqlx::query_as::<_, (String, String)>(SQL).bind(player.as_ref()).bind(after))?;
        Ok(rows.into_iter().filter_map(|(name, body)| Some((name, serde_json::from_str(&body).ok()?))).collect())
    }

    pub(crate) async fn item(&self, player: &PlayerId, name: &str) -> Stored<Value> {
        const SQL: &str = "SELECT body FROM items WHERE player = $1 AND name = $2";
        let body = read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref()).bind(name))?.concat();
        Ok(serde_json::from_str(&body).unwrap_or_default())
    }

    /// Writes items, if the player's stamp is still `known`. A player who is past the limit may still grow no larger.
    pub(crate) async fn save_items(
        &self,
        player: &PlayerId,
        known: &str,
        items: &BTreeMap<String, Value>,
    ) -> Stored<Saving> {
        const SIZE: &str = "SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM items WHERE player = $1";
        const RESTAMP: &str = "UPDATE players SET stamp = $3, version = version + 1 WHERE id = $1 AND stamp = $2";
        const PUT: &str = "INSERT INTO items SELECT id, $2, $3, $4, version FROM players WHERE id = $1
            ON CONFLICT (player, name) DO UPDATE SET size = excluded.size, body = excluded.body, version = excluded.version";
        const FITS: &str =
            "UPDATE players SET stamp = stamp WHERE id = $1 AND (SELECT sum(size) FROM items WHERE player = $1) <= $2";
        // If another write changes the size meanwhile, it changes the stamp too.
        let before: i64 = read!(self, sqlx::query_scalar::<_, i64>(SIZE).bind(player.as_ref()))?.iter().sum();
        let stamp = letters::<12>();
        let mut writes = vec![Write::required(RESTAMP).text(player).text(known).text(&stamp)];
        writes.extend(items.iter().map(|(name, value)| {
            let body = value.to_string();
            Write::new(PUT).text(player).text(name).number((limits::ROW + name.len() + body.len()) as u64).text(body)
        }));
        writes.extend(noting_stamp(player));
        writes.push(Write::required(FITS).text(player).number(limits::PLAYER_BYTES.max(before as u64)));
        Ok(match self.write(writes).await? {
            None => Saving::Done { stamp },
            Some(0) => Saving::Outrun,
            Some(_) => Saving::Full,
        })
    }
}
