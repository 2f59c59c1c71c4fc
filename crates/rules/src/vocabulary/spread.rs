use serde::{Deserialize, Serialize};

use crate::{Cell, Seat, Tile, Tiles};

/// How dealt tiles lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum DealtFacing {
    /// Face-up, pointing north.
    North,
    /// Face-up, pointing east.
    East,
    /// Face-up, pointing south.
    South,
    /// Face-up, pointing west.
    West,
    /// Face-up, each in a random direction.
    Random,
    /// Face-down.
    FaceDown,
}

/// Tiles that go on the board together.
#[derive(Clone, Debug)]
pub struct Spread {
    /// Its name in the file.
    pub name: String,
    /// The tiles that it takes from, which may be more than it needs.
    pub tiles: Tiles,
    /// The tile for each of `cells`, if there is no shuffle.
    pub layout: Option<Vec<Tile>>,
    /// The cells that it fills.
    pub cells: Vec<Cell>,
    /// How the tiles lie.
    pub facing: DealtFacing,
    /// Whether they start with crowns.
    pub is_crowned: bool,
    /// The seat whose coins they start with.
    pub claimed_by: Option<Seat>,
}
