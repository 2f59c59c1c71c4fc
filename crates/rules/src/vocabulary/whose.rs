use serde::{Deserialize, Serialize};

use super::{Aspects, Need};

/// Which tiles are meant, from one seat's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Whose {
    /// Every tile.
    Any,
    /// The seat's own.
    Own,
    /// Those of seats other than the seat and its partner.
    Enemy,
    /// Enemy tiles, and tiles that belong to nobody.
    EnemyOrNeutral,
    /// Red and yellow.
    #[serde(rename = "set-1")]
    Set1,
    /// Green and blue.
    #[serde(rename = "set-2")]
    Set2,
    /// The red group.
    Red,
    /// The yellow group.
    Yellow,
    /// The green group.
    Green,
    /// The blue group.
    Blue,
}

impl Whose {
    /// What it takes to know whether a tile is one of these.
    pub fn reads(self) -> Aspects {
        match self {
            Self::Any => Aspects::empty(),
            Self::Own | Self::Enemy | Self::EnemyOrNeutral => Aspects::OWNERS | Aspects::SEAT,
            Self::Set1 | Self::Set2 | Self::Red | Self::Yellow | Self::Green | Self::Blue => Aspects::COLOURS,
        }
    }

    pub(crate) fn needs(self) -> Vec<Need> {
        Vec::from_iter(self.reads().contains(Aspects::OWNERS).then_some(Need::Owners))
    }
}
