use super::{Group, Tile, set::bit_set};

/// A set of tiles, such as a hand. Sets combine with `|`, `&`, `^` and `-`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Array<Tile>"))]
pub struct Tiles(pub(crate) u64);

bit_set!(Tiles of Tile);

impl Tiles {
    /// The sum of all their digits.
    pub fn notches(self) -> usize {
        self.into_iter().flat_map(Tile::digits).map(usize::from).sum()
    }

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
