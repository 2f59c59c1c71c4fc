use serde::{Deserialize, Serialize};

use super::Whose;

/// What a tile must touch where it is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
}
