//! What a game counts as for those who played it. Result cards, lists of games and statistics all follow this.

use quadradomino_bots::Dealing;
use quadradomino_rules::{Deal, Rules};
use serde::{Deserialize, Serialize};

use crate::Setup;

/// Where a table's first position came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Origin {
    /// By the rules, from a seed or at random.
    Dealt,
    Arranged,
    Imported,
}

impl From<Dealing> for Origin {
    fn from(dealing: Dealing) -> Self {
        if matches!(dealing, Dealing::Given | Dealing::Gentle) { Self::Arranged } else { Self::Dealt }
    }
}

/// What a result means to one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SeatResult {
    Won,
    /// First, with a rival.
    Shared,
    Drawn,
    /// Neither first nor last.
    Placed,
    Lost,
    Solved,
    Unsolved,
}

/// Why a game is left out of everyone's statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Uncounted {
    Cancelled,
    Imported,
    Arranged,
    /// One device played several sides.
    SharedDevice,
}

impl Setup {
    /// A table that was stored without its origin shows it by its moves, or by a deal that no shuffle gives.
    #[allow(clippy::disallowed_methods, reason = "any shuffle shows which cells are dealt")]
    pub(crate) fn origin(&self, rules: &Rules) -> Origin {
        let shape = |deal: &Deal| (Vec::from_iter(deal.board.keys().copied()), deal.tiles().count());
        match self.origin {
            Some(origin) => origin,
            None if !self.moves.is_empty() || !self.exits.is_empty() => Origin::Imported,
            None if self.dealing.is_chosen() && shape(&self.deal) != shape(&rules.deal(0)) => Origin::Arranged,
            None => Origin::Dealt,
        }
    }
}
