use std::{
    io::{self, Write},
    time::Duration,
};

use clap::{Args, value_parser};
use quadradomino_server::{Database, Sizes, StartError, Upkeep};
use serde_json::json;

use crate::{
    failure::{Done, Failure},
    machine::{DatabaseUrl, Lang},
};

const DAY: Duration = Duration::from_secs(24 * 3600);

/// Report what a server has stored, and delete what is old if asked to
#[derive(Args)]
#[command(after_help = "Examples:
  quadradomino storage                        sizes, and nothing else
  quadradomino storage --prune 365 --dry-run  what has lain unused for a year
  quadradomino storage --prune 365            delete it for good")]
pub struct Storage {
    #[command(flatten)]
    database: DatabaseUrl,
    /// Delete the tables at which nothing has happened, and the players who have not come, for so many days
    #[arg(long, value_name = "DAYS", value_parser = value_parser!(u32).range(1..))]
    prune: Option<u32>,
    /// Only say what --prune would delete
    #[arg(long, requires = "prune")]
    dry_run: bool,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: Lang,
}

impl Storage {
    pub fn run(self) -> Done {
        let language = self.lang.chosen();
        let database = self.database.chosen(language)?;
        let measured = tokio::runtime::Runtime::new()?.block_on(self.measure(&database));
        let (stored, old) = measured.map_err(|error| Failure::new(language.explain(&error)))?;
        let mut out = io::stdout().lock();
        if self.json {
            return Ok(writeln!(
                out,
                "{}",
                json!({"stored": stored, "old": old, "deleted": old.is_some() && !self.dry_run})
            )?);
        }
        let fate = if self.dry_run { "storage-would-delete" } else { "storage-deleted" };
        for (key, sizes) in [("storage-stored", stored)].into_iter().chain(old.map(|old| (fate, old))) {
            let [table_kb, player_kb] = [sizes.table_bytes, sizes.player_bytes].map(|bytes| bytes.div_ceil(1000));
            let facts =
                json!({"tables": sizes.tables, "table_kb": table_kb, "players": sizes.players, "player_kb": player_kb});
            writeln!(
                out,
                "{}",
                language.text_with(key, &json!({"database": database.to_string(), "days": self.prune}))
            )?;
            writeln!(out, "  {}", language.text_with("storage-sizes", &facts))?;
        }
        Ok(())
    }

    /// What was stored at the start, and what of it is old.
    async fn measure(&self, database: &Database) -> Result<(Sizes, Option<Sizes>), StartError> {
        let upkeep = Upkeep::open(database).await?;
        let stored = upkeep.sizes().await?;
        let old = match self.prune {
            Some(days) if self.dry_run => Some(upkeep.older_than(DAY * days).await?),
            Some(days) => Some(upkeep.prune(DAY * days).await?),
            None => None,
        };
        upkeep.close().await;
        Ok((stored, old))
    }
}
