//! Endings that belong to the table and not to the rules: resigning, running out of time, agreeing to stop.
//!
//! The computer plays on for whoever leaves, so the others' game and its record are unharmed. A side has conceded
//! once its last person has left. It then ranks below the rest, and lower the earlier it went.

use quadradomino_rules::{Cause, GameResult, Seat, Seats};
use serde::{Deserialize, Serialize};

/// How a person left a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Departure {
    Resigned,
    OutOfTime,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum EndCause {
    Agreed,
    /// Its maker gave up before anybody had come.
    Cancelled,
    /// Somebody said no to this rematch.
    Declined,
    /// Whoever asked for this rematch took that back.
    Withdrawn,
    #[serde(untagged)]
    Left(Departure),
    #[serde(untagged)]
    Rules(Cause),
}

pub(crate) struct Conclusion {
    pub result: GameResult,
    pub cause: EndCause,
}

/// Who left, in order, and whether the rest agreed to stop.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Exits {
    pub left: Vec<(Seat, Departure)>,
    pub stopped: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cancelled: bool,
    /// It was cancelled by somebody who was asked to it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub declined: bool,
    /// In a record, the seats that were the computer's, since whether a side has conceded depends on them.
    pub computers: Seats,
}

impl Exits {
    pub fn is_empty(&self) -> bool {
        self.left.is_empty() && !self.stopped && !self.cancelled
    }

    pub fn seats(&self) -> Seats {
        self.left.iter().map(|&(seat, _)| seat).collect()
    }

    pub fn of(&self, seat: Seat) -> Option<Departure> {
        self.left.iter().find(|&&(gone, _)| gone == seat).map(|&(_, how)| how)
    }

    /// Only the first exit of each of these seats.
    pub fn among(mut self, mut seats: Seats) -> Self {
        self.left.retain(|&(seat, _)| {
            let is_first = seats.contains(seat);
            seats -= seat.into();
            is_first
        });
        self
    }
}
