use std::{fmt, str::FromStr};

use super::{Facing, Tile};
use crate::notation::{NotationError, plain, serde_as_text};

/// A tile with its arrow pointing some way: `R1312e`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "`${Tile}${Facing}`"))]
pub struct Piece(u8);

/// Sized for every `u8`, so that a look-up needs no bounds check.
static SIDES: [[u8; 4]; 256] = {
    let mut sides = [[1; 4]; 256];
    let mut index = 0;
    while index < Piece::COUNT * 4 {
        let piece = Piece((index / 4) as u8);
        let side = index % 4;
        sides[piece.index()][side] = piece.tile().digits()[(side + 4 - piece.facing().index()) % 4];
        index += 1;
    }
    sides
};

impl Piece {
    /// The number of pieces: every tile in every direction.
    pub const COUNT: usize = Tile::COUNT * 4;

    /// `tile` with its arrow toward `facing`.
    #[inline]
    pub const fn new(tile: Tile, facing: Facing) -> Self {
        Self(tile.0 << 2 | facing as u8)
    }

    /// The tile itself.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile(self.0 >> 2)
    }

    /// Where the arrow points.
    #[inline]
    pub const fn facing(self) -> Facing {
        Facing::ALL[self.index() % 4]
    }

    /// A number below [`Piece::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The digits shown to the north, east, south and west.
    #[inline]
    pub fn sides(self) -> [u8; 4] {
        SIDES[self.index()]
    }

    /// The digit shown toward `side`.
    #[inline]
    pub fn shows(self, side: Facing) -> u8 {
        SIDES[self.index()][side.index()]
    }
}

impl FromStr for Piece {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let plain = plain(text);
        let Some((&letter, name)) = plain.as_bytes().split_last() else { return Err(NotationError::tile(text)) };
        match (Tile::from_plain(name), Facing::from_plain(letter)) {
            (Some(tile), Some(facing)) => Ok(Self::new(tile, facing)),
            (Some(_), None) => Err(NotationError::facing(text)),
            (None, _) if Tile::from_plain(plain.as_bytes()).is_some() => Err(NotationError::facing(text)),
            (None, _) => Err(NotationError::tile(text)),
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.tile(), self.facing())
    }
}

serde_as_text!(Piece);
