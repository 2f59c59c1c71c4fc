use super::{Facing, Group, Tiles};

/// Tiles picked out by colour (the low four bits) or by where their arrows point (the high four).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection(pub u8);

impl Selection {
    pub const ANY: Self = Self(0x0F);

    pub const fn colour(group: Group) -> Self {
        Self(1 << group.index())
    }

    pub const fn pointing(facing: Facing) -> Self {
        Self(0x10 << facing.index())
    }

    /// The selected tiles off the board, where an arrow points nowhere.
    #[inline]
    pub fn tiles(self) -> Tiles {
        let chosen = Group::ALL.into_iter().filter(|&group| self.0 & Self::colour(group).0 != 0);
        chosen.fold(Tiles::EMPTY, |all, group| all | group.into())
    }
}
