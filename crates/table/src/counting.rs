//! What a game counts as for those who played it. Result cards, lists of games and statistics all follow this.

use quadradomino_bots::Dealing;
use quadradomino_rules::{Deal, GameResult, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::{Setup, Table};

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

impl Table {
    /// Whether it has ended and counts for nothing: it was cancelled, or is a rematch that somebody never accepted.
    pub fn is_called_off(&self) -> bool {
        self.exits.cancelled || (!self.invited().is_empty() && self.is_over())
    }

    pub(crate) fn verdict(&self, result: &GameResult, seat: Seat) -> Option<SeatResult> {
        let places = match result {
            _ if self.is_called_off() => return None,
            GameResult::Places(places) => places,
            _ if self.chairs.len() > 1 => {
                return Some(if *result == GameResult::Solved(true) { SeatResult::Won } else { SeatResult::Lost });
            }
            _ => {
                return Some(if *result == GameResult::Solved(true) {
                    SeatResult::Solved
                } else {
                    SeatResult::Unsolved
                });
            }
        };
        let seats = self.game.position().seats();
        let firsts = seats.such_that(|other| places[other.index()] == 1);
        Some(match places[seat.index()] {
            _ if firsts == seats => SeatResult::Drawn,
            1 if (firsts - self.game.rules().team(seat)).is_empty() => SeatResult::Won,
            1 => SeatResult::Shared,
            own if places.iter().any(|&other| other > own) => SeatResult::Placed,
            _ => SeatResult::Lost,
        })
    }

    pub(crate) fn uncounted(&self) -> Option<Uncounted> {
        let people = self.game.position().seats() - self.computers();
        let is_one_side = people.first().is_none_or(|seat| (people - self.game.rules().team(seat)).is_empty());
        match self.origin {
            _ if self.is_called_off() => Some(Uncounted::Cancelled),
            Origin::Imported => Some(Uncounted::Imported),
            Origin::Arranged => Some(Uncounted::Arranged),
            Origin::Dealt => (self.setup.local && !is_one_side).then_some(Uncounted::SharedDevice),
        }
    }

    /// Whether the table had help, or the computer chose a move for this seat's person.
    pub(crate) fn is_helped(&self, seat: Seat) -> bool {
        self.helped || self.stood_in.contains(seat)
    }
}
