use serde::{Deserialize, Serialize};

use super::{Aspects, Whose};

/// What a tile must touch where it is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Landing {
    /// Anything: digits are not compared.
    Any,
    /// No clash.
    Clean,
    /// No clash, and at least one match.
    Joined,
    /// No clash, and a match with an own tile.
    JoinsOwn,
    /// No clash, and a match with an enemy tile.
    JoinsEnemy,
    /// No match.
    Unlike,
}

impl Landing {
    /// The tiles of which the landing must match at least one.
    #[inline]
    pub const fn anchor(self) -> Option<Whose> {
        match self {
            Self::Joined => Some(Whose::Any),
            Self::JoinsOwn => Some(Whose::Own),
            Self::JoinsEnemy => Some(Whose::Enemy),
            Self::Any | Self::Clean | Self::Unlike => None,
        }
    }

    /// Whether the landing tile must match every tile that it touches.
    #[inline]
    pub const fn forbids_clashes(self) -> bool {
        match self {
            Self::Clean | Self::Joined | Self::JoinsOwn | Self::JoinsEnemy => true,
            Self::Any | Self::Unlike => false,
        }
    }

    /// Whether every landing that `other` allows is one that this allows.
    pub(super) fn includes(self, other: Self) -> bool {
        match self {
            Self::Any => true,
            Self::Clean => other.forbids_clashes(),
            Self::Joined => other.anchor().is_some(),
            Self::JoinsOwn | Self::JoinsEnemy | Self::Unlike => self == other,
        }
    }

    pub(crate) fn reads(self) -> Aspects {
        let contacts = if self == Self::Any { Aspects::empty() } else { Aspects::CONTACTS };
        contacts | self.anchor().map_or(Aspects::empty(), Whose::reads)
    }
}
