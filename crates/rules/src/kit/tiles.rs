use std::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign},
};

use serde::{Serialize, Serializer};

use super::{Group, Tile};

/// A set of tiles, such as a hand. `a - b` is the difference of two sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Tile>"))]
pub struct Tiles(pub(crate) u64);

impl Tiles {
    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// Both sets.
    pub const ALL: Self = Self((1 << Tile::COUNT) - 1);
    /// The sets that a ruleset file can name, largest first.
    pub const NAMED: [(&str, Self); 7] = [
        ("all", Self::ALL),
        ("set-1", Self(0xFF_FFFF)),
        ("set-2", Self(0xFF_FFFF << 24)),
        ("red", Self(0xFFF)),
        ("yellow", Self(0xFFF << 12)),
        ("green", Self(0xFFF << 24)),
        ("blue", Self(0xFFF << 36)),
    ];

    /// Whether the set has no tile.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of tiles.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `tile` is in the set.
    #[inline]
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.0 & 1 != 0
    }
}

impl From<Tile> for Tiles {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self(1 << tile.0)
    }
}

impl From<Group> for Tiles {
    #[inline]
    fn from(group: Group) -> Self {
        Self(0xFFF << (12 * group.index()))
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, |all, tile| all | tile.into())
    }
}

/// Gives the tiles of a set group by group.
#[derive(Clone, Debug)]
pub struct Iter(u64);

impl Iterator for Iter {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        let tile = (self.0 != 0).then(|| Tile(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(tile)
    }
}

impl IntoIterator for Tiles {
    type Item = Tile;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        Iter(self.0)
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Tiles {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Tiles {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Tiles {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for Tiles {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
