use std::{fmt, str::FromStr};

use super::Offset;
use crate::notation::{NotationError, plain, serde_as_text};

/// A compass direction: where a tile's arrow points, or one side of a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = r#""n" | "e" | "s" | "w""#))]
pub enum Facing {
    /// Toward rank 9, written `n`.
    North,
    /// Toward file H, written `e`.
    East,
    /// Toward rank 0, written `s`.
    South,
    /// Toward file A, written `w`.
    West,
}

impl Facing {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Quarter turns clockwise from north.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// This direction after some quarter turns clockwise.
    #[inline]
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[self.index().wrapping_add(quarters) % 4]
    }

    /// The direction half a turn away.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    #[inline]
    pub(crate) const fn offset(self) -> Offset {
        Offset::KING[self.index() * 2]
    }

    pub(crate) fn from_plain(letter: u8) -> Option<Self> {
        b"nesw".iter().position(|&known| known == letter).map(|index| Self::ALL[index])
    }
}

impl FromStr for Facing {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *plain(text).as_bytes() {
            [letter] => Self::from_plain(letter),
            _ => None,
        }
        .ok_or_else(|| NotationError::facing(text))
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["n", "e", "s", "w"][self.index()])
    }
}

serde_as_text!(Facing);
