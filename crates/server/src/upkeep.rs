//! What an operator can do to a database, with servers running on it or not.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    Database, StartError, game_list, server,
    store::{Store, Stored},
    time::{self, Millis},
};

/// A database that is open for measuring and pruning.
pub struct Upkeep {
    store: Store,
    database: String,
}

/// How much is stored, or would be deleted. Bytes are those of the contents, without the database's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "each is named for what it counts")]
pub struct Sizes {
    pub tables: u64,
    pub table_bytes: u64,
    pub players: u64,
    pub player_bytes: u64,
}

#[derive(Deserialize)]
struct Dated {
    at: Millis,
}

impl Upkeep {
    /// Opens a database that exists, and upgrades its schema if need be.
    pub async fn open(database: &Database) -> Result<Self, StartError> {
        if let Some(Err(error)) = database.file().map(std::fs::metadata) {
            return Err(StartError::CannotOpenDatabase { database: database.to_string(), detail: error.to_string() });
        }
        Ok(Self { store: server::open(database).await?, database: database.to_string() })
    }

    /// Everything that is stored.
    pub async fn sizes(&self) -> Result<Sizes, StartError> {
        let [tables, table_bytes, players, player_bytes] = self.worded(self.store.sizes().await)?;
        Ok(Sizes { tables, table_bytes, players, player_bytes })
    }

    /// The tables at which nothing has happened, and the players who have not come, for this long. A table whose clock
    /// still runs is never old.
    pub async fn older_than(&self, age: Duration) -> Result<Sizes, StartError> {
        self.worded(self.visit_old(age, false).await)
    }

    /// Deletes, for good, what [`Upkeep::older_than`] counts.
    pub async fn prune(&self, age: Duration) -> Result<Sizes, StartError> {
        self.worded(self.visit_old(age, true).await)
    }

    /// Lets SQLite fold its log into its file.
    pub async fn close(self) {
        self.store.close().await;
    }

    async fn visit_old(&self, age: Duration, deletes: bool) -> Stored<Sizes> {
        let cutoff = time::now().saturating_sub(age.as_millis().try_into().unwrap_or(Millis::MAX));
        let mut old = Sizes::default();
        let mut last_id = String::new();
        loop {
            let mut tables = self.store.old_tables(cutoff, &last_id).await?;
            let Some(last) = tables.last() else { break };
            last_id = last.id.clone();
            let is_old = |event: &String| serde_json::from_str(event).is_ok_and(|Dated { at }| at < cutoff);
            tables.retain(|table| table.last_event.as_ref().is_none_or(is_old));
            old.tables += tables.len() as u64;
            old.table_bytes += tables.iter().map(|table| table.bytes).sum::<u64>();
            if deletes {
                for table in &tables {
                    game_list::update_before_pruning(&self.store, &table.id).await?;
                }
                self.store.delete_tables(&tables).await?;
            }
        }
        for (player, bytes) in self.store.absent_players(cutoff).await? {
            (old.players, old.player_bytes) = (old.players + 1, old.player_bytes + bytes);
            if deletes {
                self.store.forget_player(&player).await?;
            }
        }
        Ok(old)
    }

    fn worded<T>(&self, done: Stored<T>) -> Result<T, StartError> {
        done.map_err(|error| StartError::CannotOpenDatabase {
            database: self.database.clone(),
            detail: error.to_string(),
        })
    }
}
