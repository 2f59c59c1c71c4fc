use serde::{Deserialize, Serialize};

/// What a move does with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Over an own tile to the free cell beyond, once or several times.
    Jump,
    /// Off the board.
    Exit,
    /// Remove a tile.
    Take,
    /// Remove two tiles that match each other.
    TakePair,
    /// Do nothing.
    Pass,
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
        !matches!(self, Self::Draw | Self::LayFromHand | Self::Pass) && !self.uses_held()
    }

    /// The keys that such a move can have in a file, besides `do`, `area`, `when`, `unless` and `lanes`.
    pub fn keys(self) -> Vec<&'static str> {
        let ends_turn = !matches!(self, Self::Draw | Self::Open);
        let keys = [
            ("tiles", !matches!(self, Self::Draw | Self::Pass)),
            ("from", self.has_source()),
            ("pick", self.has_source()),
            ("to", self.lands()),
            ("directions", matches!(self, Self::Slide | Self::Step | Self::Jump)),
            ("facing", self.lands() && !self.keeps_facing()),
            ("landing", self.lands()),
            ("rim", self.lands()),
            ("then", ends_turn),
            ("on-goal", self.lands()),
            ("followed-by", ends_turn),
        ];
        keys.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect()
    }
}
