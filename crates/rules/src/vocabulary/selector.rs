use serde::{Deserialize, Serialize};

use super::{Aspects, Need, Whose};

/// How tiles stand to the one that has just landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Relation {
    /// They share a side with it, and match it.
    Matched,
    /// They share a side with it, and clash with it.
    Clashing,
    /// They share a side with it.
    Touched,
    /// They share a side with it, and show it a lower digit than it shows them.
    Lower,
    /// A chain of matches among such tiles leads to it.
    Chained,
    /// They fill a straight or diagonal line between it and one of the mover's tiles.
    Flanked,
    /// They share a side with it, and have no free cell beside them.
    Surrounded,
    /// It jumped over them.
    Jumped,
}

/// Face-up tiles, picked out by how they stand to the one that has just landed. That one is never among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selector {
    /// How they stand to it.
    pub relation: Relation,
    /// Which tiles count.
    pub whose: Whose,
}

impl Selector {
    pub(crate) fn reads(self) -> Aspects {
        let relation = match self.relation {
            Relation::Matched | Relation::Clashing | Relation::Lower | Relation::Chained => Aspects::DIGITS,
            Relation::Flanked => Whose::Own.reads(),
            Relation::Touched | Relation::Surrounded | Relation::Jumped => Aspects::empty(),
        };
        relation | self.whose.reads() | Aspects::TILES | Aspects::PLACES
    }

    pub(super) fn needs(self) -> Vec<Need> {
        let relation = (self.relation == Relation::Flanked).then_some(Need::Owners);
        self.whose.needs().into_iter().chain(relation).collect()
    }
}

/// What is done to selected tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// They are taken.
    Capture,
    /// They are taken into the mover's hand.
    Keep,
    /// They are turned face-down.
    TurnDown,
    /// They are turned to point away from the mover.
    TurnForward,
}
