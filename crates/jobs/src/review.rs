//! How the chances swung in a game, and its worst slips.

use quadradomino_bots::Review;
use serde::Deserialize;

use crate::{Context, JobError, job::Job};

/// A few seconds, however long the game.
const NODES: u64 = 12_000_000;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ReviewJob {}

impl Job for ReviewJob {
    type Output = Review;
    const HEAVY: bool = true;

    fn run(self, context: &Context) -> Result<Review, JobError> {
        Ok(Review::new(context.game()?, NODES, context.signal, context.progress)?)
    }
}
