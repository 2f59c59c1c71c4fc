//! The four sides of one cell or piece in one byte, for testing a single landing without a branch.

use super::{Cell, Facing, Piece, Tile};

/// Two bits for each side, north lowest: a digit, or zero where nothing is asked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Contacts(u8);

/// Sized for every `u8`, so that a look-up needs no bounds check.
static SHOWN: [u8; 256] = {
    let mut shown = [0; 256];
    let mut index = 0;
    while index < Piece::COUNT {
        let [first, second, third, fourth] = Tile((index / 4) as u8).digits();
        shown[index] = (first | second << 2 | third << 4 | fourth << 6).rotate_left(2 * (index % 4) as u32);
        index += 1;
    }
    shown
};

/// By the difference of two cells' indexes, the sides of the second that do not face the first.
static SIDES_AWAY: [u8; 256] = {
    let mut sides = [u8::MAX; 256];
    (sides[8], sides[1], sides[256 - 8], sides[256 - 1]) = (!0x03, !0x0C, !0x30, !0xC0);
    sides
};

impl Contacts {
    pub const NONE: Self = Self(0);

    /// Adds or removes the digit that is asked on one side.
    #[inline(always)]
    pub fn toggle(&mut self, side: Facing, digit: u8) {
        self.0 ^= digit << (2 * side.index());
    }

    /// What is still asked on `cell` once the tile on `lifted` is gone. Nothing is asked across the board's edge.
    #[inline(always)]
    pub fn without(self, lifted: Cell, cell: Cell) -> Self {
        Self(self.0 & SIDES_AWAY[usize::from(lifted.0.wrapping_sub(cell.0))])
    }

    #[inline(always)]
    pub fn only_if(self, is_asked: bool) -> Self {
        Self(self.0 & 0u8.wrapping_sub(is_asked.into()))
    }

    #[inline(always)]
    fn touching(self) -> u8 {
        ((self.0 | self.0 >> 1) & 0x55) * 3
    }

    /// Whether `piece` shows every digit that is asked.
    #[inline(always)]
    pub fn accept(self, piece: Piece) -> bool {
        SHOWN[piece.index()] & self.touching() == self.0
    }

    /// The directions in which `tile` shows every digit that is asked, one bit each.
    #[inline(always)]
    pub fn facings_of(self, tile: Tile) -> u8 {
        const EACH: u32 = 0x0101_0101;
        let shown = u32::from_le_bytes(Facing::ALL.map(|facing| SHOWN[Piece::new(tile, facing).index()]));
        let wrong = (shown & (u32::from(self.touching()) * EACH)) ^ (u32::from(self.0) * EACH);
        // The top bit of each byte that is zero, and then those four bits gathered.
        let right = !(((wrong & (0x7F * EACH)) + 0x7F * EACH) | wrong) & (0x80 * EACH);
        (right.wrapping_mul(0x0020_4081) >> 28) as u8
    }
}
