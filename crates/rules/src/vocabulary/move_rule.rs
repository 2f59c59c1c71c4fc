use serde::Deserialize;

use super::{Action, Area, Condition, Effect, Landing, Whose};
use crate::{Cell, Cells, Line, Seat, ruleset::Paths};

/// One kind of move that a ruleset allows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MoveRule {
    /// Its name in the file.
    pub name: String,
    /// What is done.
    pub action: Action,
    /// With which tiles.
    pub tiles: Whose,
    /// Where such a tile must stand.
    pub from: Area,
    /// What else must be true of it.
    pub pick: Option<Pick>,
    /// Where it may travel.
    pub area: Area,
    /// Where it may land; always within `area`.
    pub to: Area,
    /// Which ways it may slide, step or jump.
    pub directions: Directions,
    /// Which ways it may be made to point.
    pub facings: Vec<Bearing>,
    /// What it must touch.
    pub landing: Landing,
    /// The digit that it must show on any side that faces out of `area`.
    pub rim: Option<u8>,
    /// The conditions under which the move exists.
    pub when: Vec<Condition>,
    /// Indexes of earlier moves that come first: this one is legal only when none of them is.
    pub unless: Vec<usize>,
    /// What follows, in order.
    pub then: Vec<Effect>,
    /// What follows after that if the tile landed on the mover's goal.
    pub on_goal: Vec<Effect>,
    /// The one line along which each seat takes runs; empty for all four.
    pub lanes: Vec<Line>,
    /// The index of a move that the same seat may add to its turn, if it is then legal.
    pub followed_by: Option<usize>,
    pub(crate) paths: Paths,
}

impl MoveRule {
    /// The cells that a tile on `from` could reach by this move on some board, for `seat`.
    #[inline]
    pub fn reach(&self, seat: Seat, from: Cell) -> Cells {
        self.paths.reach(seat, from) & self.to.of(seat)
    }

    /// Whether it is made while a tile is held.
    pub fn is_made_holding(&self) -> bool {
        self.action.uses_held() || self.when.iter().any(|when| matches!(when, Condition::Holding(_)))
    }

    /// All its effects, on the goal or off it.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.then.iter().chain(&self.on_goal).copied()
    }
}

/// A further test that the tile to be moved must pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pick {
    /// It stands on the lowest rank that has such tiles.
    LowestRank,
    /// It shares a side with a face-up tile.
    BesideFaceUp,
    /// It matches one of the mover's own tiles.
    MatchingOwn,
}

/// The ways in which a tile may slide, step or jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Directions {
    /// All eight.
    All,
    /// Along ranks and files.
    Straight,
    /// Along diagonals.
    Diagonal,
    /// Straight or diagonally forward.
    Forward,
    /// As a knight in chess. Only a step can go so.
    Knight,
}

/// A direction as a seat sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Bearing {
    /// Away from the seat.
    Forward,
    /// To its right.
    Right,
    /// Toward it.
    Back,
    /// To its left.
    Left,
}
