//! A deal on which neither side starts ahead.

use quadradomino_bots::even_deal;
use quadradomino_rules::Rules;
use serde::Deserialize;

use crate::{Context, JobError, job::Job};

/// Finds its seed, unless the game has secrets or more than two sides.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct EvenDealJob {
    game: Option<String>,
    rules: Option<String>,
    players: usize,
    /// Any number; each gives another deal.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    entropy: u64,
}

impl Job for EvenDealJob {
    type Output = Option<u64>;
    const HEAVY: bool = true;

    fn run(self, context: &Context) -> Result<Option<u64>, JobError> {
        let rules = Rules::named_or_written(self.game.as_deref(), self.rules.as_deref())?;
        Ok(even_deal(&rules, self.players, self.entropy, || (context.progress)(0.0)))
    }
}
