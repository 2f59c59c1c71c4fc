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
    /// Somebody said no to this rematch.
    Declined,
    /// Whoever asked for this rematch took that back.
    Withdrawn,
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

impl Table {
    /// Whether the game has ended, in any way; for a match, the whole match.
    pub fn is_over(&self) -> bool {
        self.is_deal_over() && !self.has_more_deals()
    }

    pub(crate) fn is_deal_over(&self) -> bool {
        self.exits.stopped || self.abandoned().is_some() || self.game.outcome().is_some()
    }

    /// How the deal ended, or once a match is over, how that did.
    pub(crate) fn ending(&self) -> Option<Ending> {
        let rules = self.game.rules();
        let position = self.game.position();
        let outcome = self.game.outcome();
        let by_rules = outcome.map(|outcome| EndCause::Rules(outcome.cause()));
        let stop = if rules.is_patience() { EndCause::Left(Departure::Resigned) } else { EndCause::Agreed };
        let cut_short = self.exits.stopped.then_some(stop);
        let cause = match self.series {
            Some(_) => self.abandoned().or(by_rules).or(cut_short),
            None => by_rules.or(cut_short).or_else(|| self.abandoned()),
        }?;
        let standings =
            self.match_result().unwrap_or_else(|| outcome.unwrap_or_else(|| position.standings(rules)).into());
        let GameResult::Places(places) = standings else { return Some(Ending { result: standings, cause }) };
        if self.exits.cancelled {
            return Some(Ending { result: GameResult::Places(vec![1; self.chairs.len()]), cause });
        }
        let rank = |seat: Seat| (self.conceded(seat).unwrap_or(usize::MAX), u8::MAX - places[seat.index()]);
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

    /// Why there is nobody left to play on, if that is so.
    pub(crate) fn abandoned(&self) -> Option<EndCause> {
        if self.exits.cancelled {
            return Some(match (self.exits.declined, self.invited().is_empty()) {
                (true, _) => EndCause::Declined,
                (false, false) => EndCause::Withdrawn,
                (false, true) => EndCause::Cancelled,
            });
        }
        let &(_, how) = self.exits.left.last()?;
        let contenders = self.game.position().seats().such_that(|seat| self.conceded(seat).is_none());
        let is_one_side = self.game.rules().has_rivals()
            && contenders.first().is_none_or(|seat| (contenders - self.game.rules().team(seat)).is_empty());
        (is_one_side || self.staying().is_empty()).then_some(EndCause::Left(how))
    }
}
