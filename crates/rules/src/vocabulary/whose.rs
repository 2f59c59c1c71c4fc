use serde::{Deserialize, Serialize};

use super::{Aspects, Need};

/// Which tiles are meant, from one seat's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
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
    /// Those that belong to nobody.
    Neutral,
    /// Those whose arrows point away from the seat.
    PointingForward,
    /// Those with a crown.
    Crowned,
    /// Those without a crown.
    Uncrowned,
    /// The seat's own, with a crown.
    OwnCrowned,
    /// The seat's own, without a crown.
    OwnUncrowned,
    /// Enemy tiles with a crown.
    EnemyCrowned,
    /// Enemy tiles without a crown.
    EnemyUncrowned,
    /// Those of the seat and its partners.
    Team,
}

impl Whose {
    /// The four colours.
    pub const COLOURS: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    /// These tiles with or without a crown, and whether they must have one if that matters.
    pub const fn split(self) -> (Self, Option<bool>) {
        match self {
            Self::Crowned => (Self::Any, Some(true)),
            Self::Uncrowned => (Self::Any, Some(false)),
            Self::OwnCrowned => (Self::Own, Some(true)),
            Self::OwnUncrowned => (Self::Own, Some(false)),
            Self::EnemyCrowned => (Self::Enemy, Some(true)),
            Self::EnemyUncrowned => (Self::Enemy, Some(false)),
            other => (other, None),
        }
    }

    /// What it takes to know whether a tile is one of these.
    pub fn reads(self) -> Aspects {
        match self {
            Self::Any => Aspects::empty(),
            Self::Own | Self::Team | Self::Enemy | Self::EnemyOrNeutral => Aspects::OWNERS | Aspects::SEAT,
            Self::Set1 | Self::Set2 | Self::Red | Self::Yellow | Self::Green | Self::Blue => Aspects::COLOURS,
            Self::Neutral => Aspects::OWNERS,
            Self::PointingForward => Aspects::ARROWS | Aspects::SEAT,
            Self::Crowned | Self::Uncrowned => Aspects::MARKS,
            Self::OwnCrowned | Self::OwnUncrowned | Self::EnemyCrowned | Self::EnemyUncrowned => {
                Aspects::MARKS | Aspects::OWNERS | Aspects::SEAT
            }
        }
    }

    pub(crate) fn needs(self) -> Vec<Need> {
        Vec::from_iter(self.reads().contains(Aspects::OWNERS).then_some(Need::Owners))
    }
}
