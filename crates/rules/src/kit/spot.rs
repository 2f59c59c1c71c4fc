use std::fmt;

use serde::{Serialize, Serializer};

use super::{Group, Piece};
use crate::notation::debug_as_text;

/// What everyone can see on an occupied cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Piece | `?${Group}`"))]
pub enum Spot {
    /// A face-up tile: `R3131n`.
    Face(Piece),
    /// The back of a face-down tile: `?G`.
    Back(Group),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(piece) => piece.fmt(f),
            Self::Back(group) => write!(f, "?{}", group.letter()),
        }
    }
}

debug_as_text!(Spot);

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
