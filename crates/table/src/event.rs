use quadradomino_bots::{FreshDeal, Level};
use quadradomino_rules::{Deal, Move, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Again, ending::Departure, offers::Proposal};

/// One change to a table. **A new deal holds secrets.** Its JSON is a stored format: add to it, and never alter what is there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub(crate) at: u64,
    #[serde(flatten)]
    pub(crate) change: Change,
}

impl Event {
    /// The same event at a later moment, for one that had to wait.
    #[must_use]
    pub fn dated(self, now: crate::Moment) -> Self {
        self.change.at(now)
    }

    /// Whether a clock caused it, and no player: a fallen flag, or time given back.
    pub fn is_clocks_doing(&self) -> bool {
        matches!(self.change, Change::Refunded { .. } | Change::Left { how: Departure::OutOfTime, .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Change {
    Joined {
        seats: Seats,
        name: String,
        key: String,
    },
    Rekeyed {
        seats: Seats,
        key: String,
    },
    Moved {
        #[serde(rename = "move")]
        written: Move,
    },
    TakenBack {
        to: usize,
    },
    Left {
        seat: Seat,
        how: Departure,
    },
    Offered {
        by: Seats,
        proposal: Proposal,
    },
    Accepted {
        by: Seats,
    },
    Declined,
    Stopped,
    Cancelled {
        /// Somebody said no to the rematch.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        declined: bool,
    },
    InvitationAccepted {
        seats: Seats,
    },
    Freed {
        seat: Seat,
        /// Where hands are secret the game starts again with this, since the person who leaves has seen one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        deal: Option<Deal>,
    },
    HandedOver {
        seat: Seat,
        level: Level,
        /// The others did it, for someone who kept them waiting.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        forced: bool,
    },
    Reclaimed {
        seats: Seats,
    },
    Helped,
    Rematched {
        table: String,
        #[serde(default)]
        asked: Again,
    },
    Ready {
        seats: Seats,
    },
    Dealt(FreshDeal),
    /// The running clock gets back the milliseconds in which no move could be made.
    Refunded {
        time: u64,
    },
}

impl Change {
    pub(crate) fn at(self, now: crate::Moment) -> Event {
        Event { at: now.time, change: self }
    }
}
