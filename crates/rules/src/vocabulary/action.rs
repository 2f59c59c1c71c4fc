use serde::{Deserialize, Serialize};

use super::{Aspects, Need};

/// What a move does with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Turn up the top tile of the stock and hold it.
    Draw,
    /// Pick up a face-down tile and hold it.
    Open,
    /// Put the held tile on a free cell.
    Lay,
    /// Put the held tile in one's hand.
    Keep,
    /// Put the held tile out of play.
    Drop,
    /// Put a tile of one's hand on a free cell.
    LayFromHand,
    /// Lift a tile and put it on another free cell, in any direction.
    Transfer,
    /// Give a tile another direction on its own cell.
    Turn,
    /// A transfer that keeps the direction.
    Carry,
    /// Any distance in a straight line, over free cells.
    Slide,
    /// One cell, or one knight's move.
    Step,
    /// Over a tile to the free cell beyond, once or several times.
    Jump,
    /// Off the board.
    Exit,
    /// Remove a tile.
    Take,
    /// Remove two tiles that make a pair.
    TakePair,
    /// Do nothing.
    Pass,
    /// As the second seat's first turn, change sides with the first.
    Swap,
}

impl Action {
    /// Whether the move puts a tile on a cell.
    pub const fn lands(self) -> bool {
        matches!(self, Self::Lay | Self::LayFromHand | Self::Transfer | Self::Turn) || self.keeps_facing()
    }

    /// Whether the move is written `B2-D4`.
    pub const fn keeps_facing(self) -> bool {
        matches!(self, Self::Carry | Self::Slide | Self::Step | Self::Jump)
    }

    /// Whether the move deals with the held tile.
    pub const fn uses_held(self) -> bool {
        matches!(self, Self::Lay | Self::Keep | Self::Drop)
    }

    /// Whether the move starts from a tile on the board.
    pub const fn has_source(self) -> bool {
        !matches!(self, Self::Draw | Self::LayFromHand | Self::Pass | Self::Swap) && !self.uses_held()
    }

    /// Whether the move puts a tile out of play.
    pub const fn removes(self) -> bool {
        matches!(self, Self::Drop | Self::Exit | Self::Take | Self::TakePair)
    }

    /// Whether a tile goes along the board, as opposed to being laid or lifted.
    pub const fn travels(self) -> bool {
        matches!(self, Self::Slide | Self::Step | Self::Jump)
    }

    /// What the move itself can change, before any effect.
    pub fn changes(self) -> Aspects {
        Aspects::TIME
            | match self {
                Self::Draw => Aspects::STOCK | Aspects::HANDS,
                Self::Open | Self::Lay | Self::LayFromHand => Aspects::TILES | Aspects::HANDS,
                Self::Keep | Self::Drop => Aspects::HANDS,
                Self::Transfer => Aspects::PLACES | Aspects::TURNING,
                Self::Turn => Aspects::TURNING,
                Self::Carry | Self::Slide | Self::Step | Self::Jump => Aspects::PLACES,
                Self::Exit | Self::Take | Self::TakePair => Aspects::TILES | Aspects::SCORE,
                // A swap changes who plays which side, and nothing about the sides themselves.
                Self::Pass | Self::Swap => Aspects::empty(),
            }
    }

    /// Whether a word with this need can stand in such a move, if the rest of the file has what it needs.
    pub(crate) fn meets(self, need: Need) -> bool {
        match need {
            Need::Landing => self.lands(),
            Need::Taking => self == Self::Take,
            Need::Jumping => self == Self::Jump,
            Need::Ending => false,
            Need::Owners | Need::Stock | Need::Goal | Need::Score | Need::Points => true,
            Need::Company | Need::Rivals | Need::Solitude => true,
        }
    }

    /// The keys that such a move can have in a file, besides `do`, `area`, `when`, `unless` and `lanes`.
    pub fn keys(self) -> Vec<&'static str> {
        let ends_turn = !matches!(self, Self::Draw | Self::Open | Self::Swap);
        let keys = [
            ("tiles", !matches!(self, Self::Draw | Self::Pass | Self::Swap)),
            ("from", self.has_source()),
            ("pick", self.has_source()),
            ("to", self.lands()),
            ("place", self.lands()),
            ("directions", self.travels()),
            ("range", matches!(self, Self::Slide | Self::Jump)),
            ("over", self == Self::Jump),
            ("pair", self == Self::TakePair),
            ("facing", self.lands() && !self.keeps_facing()),
            ("landing", self.lands()),
            ("rim", self.lands()),
            ("provided", ends_turn),
            ("then", ends_turn),
            ("on-goal", self.lands()),
            ("followed-by", ends_turn),
        ];
        keys.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect()
    }
}
