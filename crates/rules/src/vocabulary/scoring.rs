use serde::{Deserialize, Serialize};

use super::Area;

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Scoring {
    /// What is counted.
    pub count: Count,
    /// Where tiles are counted.
    pub on: Area,
    /// Which way is better.
    pub best: Best,
    /// Whether a seat's new highest count is progress, which puts off a stall.
    pub progress: bool,
}
