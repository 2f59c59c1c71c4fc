use std::{fmt, str::FromStr};

use super::{Facing, Offset};
use crate::notation::{NotationError, plain, serde_as_text};

/// One of the board's 80 cells, from `A0` in the south-west to `H9` in the north-east.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(type = "`${'A'|'B'|'C'|'D'|'E'|'F'|'G'|'H'}${0|1|2|3|4|5|6|7|8|9}`"))]
pub struct Cell(pub(super) u8);

impl Cell {
    /// The number of cells on the board.
    pub const COUNT: usize = 80;
    /// The number of files, A to H.
    pub const FILES: u8 = 8;
    /// The number of ranks, 0 to 9.
    pub const RANKS: u8 = 10;
    pub(crate) const FIRST: Self = Self(0);

    /// The cell on a file (0 is A) and a rank, if that is on the board.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::FILES && rank < Self::RANKS { Some(Self(rank * Self::FILES + file)) } else { None }
    }

    /// The file, from 0 (A) to 7 (H).
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % Self::FILES
    }

    /// The rank, from 0 (south) to 9 (north).
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / Self::FILES
    }

    /// A number below [`Cell::COUNT`], rank by rank from `A0`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell that shares the given side with this one.
    #[inline]
    pub const fn neighbour(self, side: Facing) -> Option<Self> {
        self.offset(side.offset())
    }

    /// How many steps a king in chess would take from here to `other`.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    #[inline]
    pub(crate) const fn offset(self, by: Offset) -> Option<Self> {
        Self::new(self.file().wrapping_add_signed(by.east), self.rank().wrapping_add_signed(by.north))
    }

    /// The cell from which a leap with this stride led here.
    #[inline]
    pub(crate) const fn back_by(self, stride: i8) -> Self {
        Self(self.0.wrapping_sub(stride as u8))
    }

    /// Reads text that has been through [`plain`]. The letter O is taken for a zero.
    pub(crate) const fn from_plain(text: &[u8]) -> Option<Self> {
        match *text {
            [file, b'o'] => Self::new(file.wrapping_sub(b'a'), 0),
            [file, rank] => Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'0')),
            _ => None,
        }
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::from_plain(plain(text).as_bytes()).ok_or_else(|| NotationError::cell(text))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.file()), self.rank())
    }
}

serde_as_text!(Cell);
