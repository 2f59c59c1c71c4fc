use std::{fmt, str::FromStr};

use super::Group;
use crate::notation::{NotationError, plain, serde_as_text};

/// Each tile's digits, clockwise from the arrow. Seeded deals depend on this order.
const DIGITS: [u16; Tile::COUNT] = [
    3131, 2221, 1212, 3331, 2223, 1112, 3213, 2132, 1321, 1312, 3333, 2123, // red
    2211, 3322, 1133, 1311, 2323, 3233, 1123, 2231, 3312, 2222, 3132, 1111, // yellow
    1122, 2233, 3311, 1113, 2323, 3332, 2311, 3122, 1233, 2222, 3231, 1111, // green
    3131, 2122, 1212, 3133, 2322, 1211, 1332, 3221, 2113, 1213, 3333, 2321, // blue
];

/// One of the 48 tiles, named by its colour and its digits clockwise from the arrow: `R1312`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "(typeof TILES)[number]"))]
pub struct Tile(pub(super) u8);

impl Tile {
    /// The number of tiles in the kit.
    pub const COUNT: usize = 48;
    pub(crate) const FIRST: Self = Self(0);

    /// A number below [`Tile::COUNT`], group by group.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The tile's colour.
    #[inline]
    pub const fn group(self) -> Group {
        Group::ALL[self.index() / 12 % 4]
    }

    /// The four digits, each from 1 to 3, clockwise from the side that the arrow points at.
    pub const fn digits(self) -> [u8; 4] {
        let n = DIGITS[self.index()];
        [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8]
    }

    pub(crate) fn from_plain(text: &[u8]) -> Option<Self> {
        let (letter, digits) = text.split_first()?;
        let group = b"rygb".iter().position(|known| known == letter)? as u8;
        (group * 12..group * 12 + 12).map(Self).find(|tile| tile.digits().map(|digit| b'0' + digit) == digits)
    }
}

impl FromStr for Tile {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::from_plain(plain(text).as_bytes()).ok_or_else(|| NotationError::tile(text))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.group().letter(), DIGITS[self.index()])
    }
}

serde_as_text!(Tile);
