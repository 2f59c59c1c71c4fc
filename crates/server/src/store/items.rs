//! What the page keeps for a player: named pieces of JSON, which the server does not look into.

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

impl Store {
    pub(crate) async fn stamp(&self, player: &PlayerId) -> Stored<String> {
        const SQL: &str = "SELECT stamp FROM players WHERE id = $1";
        Ok(read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref()))?.concat())
    }

    pub(crate) async fn items(&self, player: &PlayerId) -> Stored<BTreeMap<String, Value>> {
        const SQL: &str = "SELECT name, body FROM items WHERE player = $1";
        let rows = read!(self, sqlx::query_as::<_, (String, String)>(SQL).bind(player.as_ref()))?;
        Ok(rows.into_iter().filter_map(|(name, body)| Some((name, serde_json::from_str(&body).ok()?))).collect())
    }

    pub(crate) async fn item(&self, player: &PlayerId, name: &str) -> Stored<Value> {
        const SQL: &str = "SELECT body FROM items WHERE player = $1 AND name = $2";
        let body = read!(self, sqlx::query_scalar::<_, String>(SQL).bind(player.as_ref()).bind(name))?.concat();
        Ok(serde_json::from_str(&body).unwrap_or_default())
    }

    /// Writes items, if the player's stamp is still `known`.
    pub(crate) async fn save_items(
        &self,
        player: &PlayerId,
        known: &str,
        items: &BTreeMap<String, Value>,
    ) -> Stored<Saving> {
        const RESTAMP: &str = "UPDATE players SET stamp = $3 WHERE id = $1 AND stamp = $2";
        const PUT: &str = "INSERT INTO items VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, name) DO UPDATE SET size = excluded.size, body = excluded.body";
        const FITS: &str =
            "UPDATE players SET stamp = stamp WHERE id = $1 AND (SELECT sum(size) FROM items WHERE player = $1) <= $2";
        let stamp = letters::<12>();
        let mut writes = vec![Write::required(RESTAMP).text(player).text(known).text(&stamp)];
        writes.extend(items.iter().map(|(name, value)| {
            let body = value.to_string();
            Write::new(PUT).text(player).text(name).number((limits::ROW + name.len() + body.len()) as u64).text(body)
        }));
        writes.push(Write::required(FITS).text(player).number(limits::PLAYER_BYTES));
        Ok(match self.write(writes).await? {
            None => Saving::Done { stamp },
            Some(0) => Saving::Outrun,
            Some(_) => Saving::Full,
        })
    }
}
