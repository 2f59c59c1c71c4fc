//! The one set of directions, for moves and for selections alike.

use serde::{Deserialize, Serialize};

use crate::{Facing, kit::Offset};

/// A word for one or more directions, as a seat sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// All eight.
    All,
    /// Along ranks and files.
    Straight,
    /// Along diagonals.
    Diagonal,
    /// Straight or diagonally forward.
    Forward,
    /// Straight or diagonally backward.
    Backward,
    /// Straight forward or straight backward.
    Lengthwise,
    /// To the left or the right.
    Sideways,
    /// The two forward diagonals.
    DiagonalForward,
    /// The two backward diagonals.
    DiagonalBackward,
    /// Straight away from the seat.
    StraightForward,
    /// Straight toward the seat.
    StraightBackward,
    /// To the seat's left.
    Left,
    /// To the seat's right.
    Right,
    /// One forward diagonal.
    ForwardLeft,
    /// The other forward diagonal.
    ForwardRight,
    /// One backward diagonal.
    BackwardLeft,
    /// The other backward diagonal.
    BackwardRight,
    /// As a knight in chess. A slide or a jump cannot go so.
    Knight,
    /// The way that a tile's own arrow points.
    Arrow,
}

/// A set of directions, as a seat sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directions(
    /// The eight directions clockwise from forward, then one bit for all of a knight's moves, and one for the arrow.
    u16,
);

impl Directions {
    /// All eight.
    pub const ALL: Self = Self::of(Way::All);
    /// Along ranks and files.
    pub const STRAIGHT: Self = Self::of(Way::Straight);
    /// As a knight in chess.
    pub const KNIGHT: Self = Self::of(Way::Knight);
    /// The way that a tile's own arrow points.
    pub const ARROW: Self = Self::of(Way::Arrow);

    /// The directions that a word stands for.
    pub const fn of(way: Way) -> Self {
        Self(match way {
            Way::All => 0b1111_1111,
            Way::Straight => 0b0101_0101,
            Way::Diagonal => 0b1010_1010,
            Way::Forward => 0b1000_0011,
            Way::Backward => 0b0011_1000,
            Way::Lengthwise => 0b0001_0001,
            Way::Sideways => 0b0100_0100,
            Way::DiagonalForward => 0b1000_0010,
            Way::DiagonalBackward => 0b0010_1000,
            Way::StraightForward => 1,
            Way::ForwardRight => 1 << 1,
            Way::Right => 1 << 2,
            Way::BackwardRight => 1 << 3,
            Way::StraightBackward => 1 << 4,
            Way::BackwardLeft => 1 << 5,
            Way::Left => 1 << 6,
            Way::ForwardLeft => 1 << 7,
            Way::Knight => 1 << 8,
            Way::Arrow => 1 << 9,
        })
    }

    /// Whether every direction of `other` is one of these.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// A short list of words that add up to just these directions, the widest first.
    pub fn ways(self) -> Vec<Way> {
        let mut covered = 0;
        let adds = |way: &Way| {
            let bits = Self::of(*way);
            let is_wanted = self.contains(bits) && covered & bits.0 == 0;
            covered |= if is_wanted { bits.0 } else { 0 };
            is_wanted
        };
        <Way as strum::VariantArray>::VARIANTS.iter().copied().filter(adds).collect()
    }

    /// Whether they depend on where a tile points.
    pub const fn has_arrow(self) -> bool {
        self.contains(Self::ARROW)
    }

    /// These directions for a tile that points to `facing`, and a seat that faces `forward`.
    pub(crate) const fn for_tile(self, facing: Facing, forward: Facing) -> Self {
        self.with_arrow_as(Self(1 << (2 * ((4 + facing.index() - forward.index()) % 4))))
    }

    /// All that they can be, wherever a tile points.
    pub(crate) const fn for_any_tile(self) -> Self {
        self.with_arrow_as(Self::STRAIGHT)
    }

    const fn with_arrow_as(self, meant: Self) -> Self {
        if self.has_arrow() { Self((self.0 & !Self::ARROW.0) | meant.0) } else { self }
    }

    /// These directions and their opposites.
    pub(crate) const fn both_ways(self) -> Self {
        Self(self.0 | (self.0 as u8).rotate_left(4) as u16)
    }

    /// Whether seats that face different ways have the same directions on the board.
    pub(super) const fn suits_every_seat(self) -> bool {
        (self.0 as u8).rotate_left(2) == self.0 as u8
    }

    /// The displacements of one step, for a seat that faces `forward`. The arrow has none until it is a tile's.
    #[inline]
    pub(crate) fn offsets(self, forward: Facing) -> impl Iterator<Item = Offset> + Clone {
        let on_board = (self.0 as u8).rotate_left(2 * forward.index() as u32);
        let lines = (0..8).filter(move |eighth| on_board >> eighth & 1 != 0).map(|eighth| Offset::KING[eighth]);
        let leaps: &[Offset] = if self.contains(Self::KNIGHT) { &Offset::KNIGHT } else { &[] };
        lines.chain(leaps.iter().copied())
    }
}

impl FromIterator<Way> for Directions {
    fn from_iter<I: IntoIterator<Item = Way>>(ways: I) -> Self {
        Self(ways.into_iter().fold(0, |all, way| all | Self::of(way).0))
    }
}
