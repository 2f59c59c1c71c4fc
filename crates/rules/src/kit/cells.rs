use std::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign},
};

use serde::{Serialize, Serializer};

use super::{Cell, Facing, Offset};

/// A set of cells, held in one machine word pair. `a - b` is the difference of two sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Cell>"))]
pub struct Cells(pub(super) u128);

const FILE_A: u128 = 0x0101_0101_0101_0101_0101;

impl Cells {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self((1 << Cell::COUNT) - 1);
    /// `B1..G8`, printed in a contrasting colour.
    pub const CENTRE: Self = Self::span(1, 1, 6, 8);
    /// The board's edge, around the centre.
    pub const PERIPHERY: Self = Self(Self::ALL.0 & !Self::CENTRE.0);
    /// `C2..F7`.
    pub const INNER: Self = Self::span(2, 2, 5, 7);
    /// The outer cells of the centre.
    pub const RING: Self = Self(Self::CENTRE.0 & !Self::INNER.0);
    /// Ranks 0 to 4.
    pub const SOUTH_HALF: Self = Self::span(0, 0, 7, 4);
    /// Ranks 5 to 9.
    pub const NORTH_HALF: Self = Self::span(0, 5, 7, 9);
    /// The dark cells, of which `A0` is one.
    pub const DARK: Self = Self(0xAA55_AA55_AA55_AA55_AA55);
    /// `E0` and `E9`, which carry a dot.
    pub const DOTS: Self = Self(1 << 4 | 1 << 76);

    pub(crate) const fn span(west: u8, south: u8, east: u8, north: u8) -> Self {
        let files = FILE_A * ((2 << east) - (1 << west));
        let ranks = (1 << (8 * (north + 1))) - (1 << (8 * south));
        Self(files & ranks)
    }

    /// The rectangle with these two opposite corners.
    pub fn rectangle(a: Cell, b: Cell) -> Self {
        Self::span(a.file().min(b.file()), a.rank().min(b.rank()), a.file().max(b.file()), a.rank().max(b.rank()))
    }

    /// The cells on the same rank as `cell`.
    #[inline]
    pub const fn rank_of(cell: Cell) -> Self {
        Self(0xFF << (8 * cell.rank()))
    }

    /// The cells on the same file as `cell`.
    #[inline]
    pub const fn file_of(cell: Cell) -> Self {
        Self(FILE_A << cell.file())
    }

    /// Whether the set has no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(cell.into())
    }

    /// Whether the two sets share a cell.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The westmost cell of the set's lowest rank.
    #[inline]
    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() { None } else { Some(Cell(self.0.trailing_zeros() as u8)) }
    }

    /// The cell that iteration gives after skipping `n`.
    #[inline]
    pub(crate) fn skip(self, n: u32) -> Option<Cell> {
        Self((0..n).fold(self.0, |bits, _| bits & bits.wrapping_sub(1))).first()
    }

    /// Every cell moved one step toward `side`; those that leave the board are gone.
    #[inline]
    pub const fn toward(self, side: Facing) -> Self {
        self.shifted(side.offset())
    }

    /// The cells that share a side with some cell of the set.
    #[inline]
    pub fn neighbours(self) -> Self {
        Facing::ALL.into_iter().fold(Self::EMPTY, |all, side| all | self.toward(side))
    }

    /// The whole ranks, and the whole files, that have a cell of the set.
    #[inline]
    pub(crate) fn lines_through(self) -> (Self, Self) {
        let to_file_a = [4, 2, 1].into_iter().fold(self.0, |bits, files| bits | bits >> files) & FILE_A;
        let to_rank_0 = [64, 32, 16, 8].into_iter().fold(self.0, |bits, cells| bits | bits >> cells) & 0xFF;
        (Self(to_file_a * 0xFF), Self(to_rank_0 * FILE_A))
    }

    /// Every cell moved by a king's step.
    #[inline]
    pub(crate) const fn shifted(self, by: Offset) -> Self {
        let across = match by.east {
            1 => (self.0 & !(FILE_A << 7)) << 1,
            -1 => (self.0 & !FILE_A) >> 1,
            _ => self.0,
        };
        Self(match by.north {
            1 => (across << 8) & Self::ALL.0,
            -1 => across >> 8,
            _ => across,
        })
    }
}

/// A look-up is quicker than shifting a 128-bit word.
static SINGLES: [Cells; 256] = {
    let mut singles = [Cells::EMPTY; 256];
    let mut index = 0;
    while index < Cell::COUNT {
        singles[index] = Cells(1 << index);
        index += 1;
    }
    singles
};

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        SINGLES[cell.index()]
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |all, cell| all | cell.into())
    }
}

/// Gives the cells of a set rank by rank from the south-west.
#[derive(Clone, Debug)]
pub struct Iter(Cells);

impl Iterator for Iter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        Iter(self)
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u128, $b: u128| $bits;
                Self(combine(self.0, other.0))
            }
        }

        impl $assign for Cells {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl Not for Cells {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
