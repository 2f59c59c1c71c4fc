use std::{fmt, str::FromStr};

use crate::{
    Cell, Facing, Tile,
    notation::{NotationError, plain, serde_as_text},
    quoting::excerpt,
};

/// A move as it is written. Whether it is legal is for a [`Position`](crate::Position) to say.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(
    feature = "typescript",
    ts(type = "'draw' | 'keep' | 'drop' | 'pass' | 'swap' | `?${Cell}` | `${Tile | ''}@${Cell}${Facing}` \
        | `${Cell}-${Cell}${Facing | ''}` | `${Cell}-off` | `x${Cell}${Cell | ''}`")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they are")]
pub enum Move {
    /// `draw`: turn up the top tile of the stock and hold it.
    Draw,
    /// `?C4`: pick up a face-down tile and hold it.
    Open(Cell),
    /// `@D5e`: put the held tile on the board.
    Lay { to: Cell, facing: Facing },
    /// `keep`: put the held tile in one's hand.
    Keep,
    /// `drop`: put the held tile out of play.
    Drop,
    /// `R1312@D5e`: put a tile of one's hand on the board.
    LayFromHand { tile: Tile, to: Cell, facing: Facing },
    /// `B2-D5e`: lift a tile and put it down in any direction. On its own cell, that is a turn.
    Transfer { from: Cell, to: Cell, facing: Facing },
    /// `B2-D4`: a carry, slide, step or jump, all of which keep the tile's direction.
    Shift { from: Cell, to: Cell },
    /// `A4-off`: step off the board.
    Exit(Cell),
    /// `xB2`: remove a tile.
    Take(Cell),
    /// `xB2C2`: remove a pair, the cell on the lower rank or else the western one first.
    TakePair(Cell, Cell),
    /// `pass`.
    Pass,
    /// `swap`: change sides with the first seat.
    Swap,
}

impl Move {
    /// The cell whose tile the move picks up or removes; for a pair, the first.
    #[inline]
    pub const fn source(self) -> Option<Cell> {
        match self {
            Self::Open(from)
            | Self::Transfer { from, .. }
            | Self::Shift { from, .. }
            | Self::Exit(from)
            | Self::Take(from)
            | Self::TakePair(from, _) => Some(from),
            _ => None,
        }
    }

    /// The cell where the move puts a tile.
    #[inline]
    pub const fn destination(self) -> Option<Cell> {
        match self {
            Self::Lay { to, .. }
            | Self::LayFromHand { to, .. }
            | Self::Transfer { to, .. }
            | Self::Shift { to, .. } => Some(to),
            _ => None,
        }
    }

    /// The direction that the move gives to a tile, where it chooses one.
    #[inline]
    pub const fn facing(self) -> Option<Facing> {
        match self {
            Self::Lay { facing, .. } | Self::LayFromHand { facing, .. } | Self::Transfer { facing, .. } => Some(facing),
            _ => None,
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let shout = |part: &[u8]| String::from_utf8_lossy(part).to_uppercase();
        let cell =
            |file, rank| Cell::from_plain(&[file, rank]).ok_or_else(|| NotationError::cell(&shout(&[file, rank])));
        let facing = |letter| Facing::from_plain(letter).ok_or_else(|| NotationError::facing(text));
        let not_a_move = || NotationError::NotAMove { text: excerpt(text) };
        let plain = plain(text);
        if !plain.is_ascii() {
            return Err(not_a_move());
        }
        Ok(match plain.as_bytes() {
            b"draw" => Self::Draw,
            b"keep" => Self::Keep,
            b"drop" => Self::Drop,
            b"pass" => Self::Pass,
            b"swap" => Self::Swap,
            &[b'?', file, rank] => Self::Open(cell(file, rank)?),
            &[b'@', file, rank, way] => Self::Lay { to: cell(file, rank)?, facing: facing(way)? },
            &[ref name @ .., b'@', file, rank, way] => Self::LayFromHand {
                tile: Tile::from_plain(name).ok_or_else(|| NotationError::tile(&shout(name)))?,
                to: cell(file, rank)?,
                facing: facing(way)?,
            },
            &[.., b'@', _, b'0'..=b'9'] => return Err(NotationError::facing(text)),
            &[file, rank, b'-', b'o', b'f', b'f'] => Self::Exit(cell(file, rank)?),
            &[a, b, b'-', c, d] => Self::Shift { from: cell(a, b)?, to: cell(c, d)? },
            &[a, b, b'-', c, d, way] => Self::Transfer { from: cell(a, b)?, to: cell(c, d)?, facing: facing(way)? },
            &[b'x', file, rank] => Self::Take(cell(file, rank)?),
            &[b'x', a, b, c, d] => {
                let one = cell(a, b)?;
                let other = cell(c, d)?;
                Self::TakePair(one.min(other), one.max(other))
            }
            _ => return Err(not_a_move()),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Open(cell) => write!(f, "?{cell}"),
            Self::Lay { to, facing } => write!(f, "@{to}{facing}"),
            Self::Keep => f.write_str("keep"),
            Self::Drop => f.write_str("drop"),
            Self::LayFromHand { tile, to, facing } => write!(f, "{tile}@{to}{facing}"),
            Self::Transfer { from, to, facing } => write!(f, "{from}-{to}{facing}"),
            Self::Shift { from, to } => write!(f, "{from}-{to}"),
            Self::Exit(cell) => write!(f, "{cell}-off"),
            Self::Take(cell) => write!(f, "x{cell}"),
            Self::TakePair(first, second) => write!(f, "x{first}{second}"),
            Self::Pass => f.write_str("pass"),
            Self::Swap => f.write_str("swap"),
        }
    }
}

serde_as_text!(Move);
