//! Takebacks and stopping early, which the people affected must agree to.

use quadradomino_rules::Seats;
use serde::{Deserialize, Serialize};

use crate::{event::Change, table::Played};

/// What an offer would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Proposal {
    /// Go back to this ply.
    Takeback { to: usize },
    /// End the game, ranking the seats as a stall would.
    Stop,
}

/// An offer that waits for answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offer {
    pub(crate) by: Seats,
    pub(crate) proposal: Proposal,
    /// Those who have agreed, its makers included.
    pub(crate) agreed: Seats,
}

impl Offer {
    pub(crate) fn new(by: Seats, proposal: Proposal) -> Self {
        Self { by, proposal, agreed: by }
    }

    pub(crate) fn accept(&mut self, by: Seats) {
        self.agreed |= by;
    }

    /// A person who moves on has answered a takeback or the computer, and no takeback may cross a revealed tile.
    pub(crate) fn lapses(&self, played: Played, people: Seats) -> bool {
        match self.proposal {
            Proposal::Takeback { .. } => played.by_person || played.revealed,
            Proposal::Stop => played.by_person && played.was_choice && !self.by.intersects(people),
        }
    }
}

impl Proposal {
    pub(crate) fn carried(self) -> Change {
        match self {
            Self::Takeback { to } => Change::TakenBack { to },
            Self::Stop => Change::Stopped,
        }
    }
}
