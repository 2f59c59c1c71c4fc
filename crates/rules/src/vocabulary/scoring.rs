use serde::{Deserialize, Serialize};

use super::{Area, Aspects, Quantity, Whose};
use crate::Seat;

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    /// Tiles taken or captured.
    Taken,
    /// Tiles moved off the board.
    Exits,
    /// Points given by effects.
    Points,
    /// Tiles in the hand.
    Hand,
    /// Own face-up tiles standing in the score's area.
    Tiles,
    /// The most own tiles in the score's area that make one chain through matching sides.
    Chain,
    /// The sum of the digits on the tiles in the hand.
    Notches,
}

impl Count {
    /// Whether it is counted from the tiles on the board, and so needs owners and can have an area.
    pub const fn is_on_board(self) -> bool {
        matches!(self, Self::Tiles | Self::Chain)
    }
}

/// Which score is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Best {
    /// The higher.
    #[default]
    Most,
    /// The lower.
    Fewest,
}

/// How the seats that are still in the game at its end are ranked.
#[derive(Clone, Debug)]
pub struct Scoring {
    /// What is counted.
    pub count: Count,
    /// Where tiles are counted.
    pub on: Area,
    /// Which way is better.
    pub best: Best,
    /// Whether a seat's new highest count is progress, which puts off a stall.
    pub progress: bool,
    /// What each seat's score has added to it from the start.
    pub start: [u16; Seat::MAX],
    /// A count that is added to it.
    pub plus: Option<Quantity>,
}

impl Scoring {
    pub(crate) fn reads(&self) -> Aspects {
        let own = Aspects::TILES | Whose::Own.reads() | self.on.reads();
        let counted = match self.count {
            Count::Taken | Count::Exits | Count::Points => Aspects::empty(),
            Count::Hand => Aspects::HANDS,
            Count::Notches => Aspects::HANDS | Aspects::DIGITS,
            Count::Tiles => own,
            Count::Chain => own | Aspects::CONTACTS,
        };
        counted | self.plus.iter().map(Quantity::reads).collect()
    }
}

/// A number from 0 to 255 that each seat keeps, apart from its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    /// Its name in the file, which players see.
    pub name: String,
    /// What it starts at.
    pub start: u8,
}

impl Counter {
    /// The most that a ruleset can have.
    pub const MOST: usize = 4;
}
