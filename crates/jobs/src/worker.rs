//! What the static site asks of its workers.

use quadradomino_table::{Again, Command, Order, SavedGame};
use serde::Deserialize;
use serde_json::Value;

/// All but `create`, `restore` and `job` come with the table that they are about.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it asks")]
pub enum WorkerRequest {
    Create(Box<Order>),
    View,
    Outline,
    Scenes {
        from: usize,
        to: usize,
    },
    Record,
    Join {
        seat: usize,
        name: String,
    },
    Act(Command),
    Rematch {
        id: String,
        asked: Again,
    },
    /// Let the computer move, or a flag fall.
    Advance,
    Job {
        name: String,
        #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
        input: Value,
    },
    Save,
    Restore(#[cfg_attr(feature = "typescript", ts(type = "unknown"))] Box<SavedGame>),
    /// Counts of moves, for checking this build against others.
    Tally {
        depth: u32,
    },
}
