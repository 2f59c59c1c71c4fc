//! Endings that belong to the table and not to the rules: resigning, running out of time, agreeing to stop.
//!
//! The computer plays on for whoever leaves, so the others' game and its record are unharmed. A side has conceded
//! once its last person has left. It then ranks below the rest, and lower the earlier it went.

use quadradomino_rules::{Cause, GameResult, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Table, chair::Chair};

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
    #[serde(untagged)]
    Left(Departure),
    #[serde(untagged)]
    Rules(Cause),
}

pub(crate) struct Ending {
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

impl Table {
    /// Whether the game has ended, in any way.
    pub fn is_over(&self) -> bool {
        self.cut_short().is_some() || self.game.outcome().is_some()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let (rules, position, outcome) = (self.game.rules(), self.game.position(), self.game.outcome());
        let cause = outcome.map(|outcome| EndCause::Rules(outcome.cause())).or_else(|| self.cut_short())?;
        if !rules.has_rivals() {
            return Some(Ending { result: outcome.map_or(GameResult::Solved(false), GameResult::from), cause });
        }
        if self.exits.cancelled {
            return Some(Ending { result: GameResult::Places(vec![1; self.chairs.len()]), cause });
        }
        let standings = outcome.unwrap_or_else(|| position.standings(rules));
        let rank = |seat: Seat| (self.conceded(seat).unwrap_or(usize::MAX), u8::MAX - standings.places()[seat.index()]);
        let place = |seat| 1 + position.seats().such_that(|other| rank(other) > rank(seat)).len() as u8;
        Some(Ending { result: GameResult::Places(position.seats().into_iter().map(place).collect()), cause })
    }

    /// The seats that are for people who have not left, whether or not they have come yet.
    fn staying(&self) -> Seats {
        self.game.position().seats() - (self.computers() | self.exits.seats())
    }

    pub(crate) fn computers(&self) -> Seats {
        self.seats_where(Chair::is_computer) | self.exits.computers
    }

    /// If the side of `seat` has conceded, the number of the exit by which it did.
    fn conceded(&self, seat: Seat) -> Option<usize> {
        let side = self.game.rules().team(seat);
        let last_exit = self.exits.left.iter().rposition(|&(gone, _)| side.contains(gone))?;
        (!side.intersects(self.staying())).then_some(last_exit)
    }

    fn cut_short(&self) -> Option<EndCause> {
        if self.exits.cancelled {
            return Some(EndCause::Cancelled);
        }
        if self.exits.stopped {
            return Some(EndCause::Agreed);
        }
        let &(_, how) = self.exits.left.last()?;
        let contenders = self.game.position().seats().such_that(|seat| self.conceded(seat).is_none());
        let is_one_side = self.game.rules().has_rivals()
            && contenders.first().is_none_or(|seat| (contenders - self.game.rules().team(seat)).is_empty());
        (is_one_side || self.staying().is_empty()).then_some(EndCause::Left(how))
    }
}
