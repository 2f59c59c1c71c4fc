use serde::{Deserialize, Serialize};

use super::{
    Aspects, Best, Condition, Need, Quantity, condition,
    grammar::{Form, form},
    quantity,
};
use crate::{Cause, Seat};

/// What happens to the seats for which an ending's conditions hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// They finish, ahead of those who do not, and the others play on.
    Finishes,
    /// They win and the game ends. A patience is solved.
    #[serde(alias = "solved")]
    Wins,
    /// They lose and the game ends.
    Loses,
    /// The game ends, and the score decides.
    Ends,
    /// They are put out, and the others play on.
    PutOut,
}

impl Fate {
    /// Whether a seat would like this to happen to it.
    pub const fn is_success(self) -> bool {
        matches!(self, Self::Finishes | Self::Wins)
    }
}

/// One way in which a seat finishes or a game ends.
#[derive(Clone, Debug)]
pub struct Ending {
    /// Its name in the file.
    pub name: String,
    /// What must all be so.
    pub when: Vec<Condition>,
    /// What then happens.
    pub result: Fate,
    /// How a result names it.
    pub cause: Cause,
}

impl Ending {
    /// Whether it could ever be met by `seat`, as far as the seats that it names go.
    pub fn is_for(&self, seat: Seat) -> bool {
        self.when.iter().all(|condition| condition.is_fixed_for(seat) != Some(false))
    }
}

/// How seats that leave a game before its end rank among themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Ranking {
    /// All who finish share a place, and so do all who are put out.
    #[default]
    Shared,
    /// It is better to finish sooner, and to be put out later.
    InOrder,
}

/// What decides between sides that would share a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The side with the most, or the fewest, of a count comes first. Partners add theirs up.
    Count(Best, Quantity),
    /// A side with a seat for which this is so comes first.
    Holds(Condition),
}

pub(super) static TIE_BREAKS: &[Form<TieBreak>] = &[
    form("most {count}", "most own tiles", |slots| Ok(TieBreak::Count(Best::Most, slots.phrase(quantity::FORMS)?))),
    form("fewest {count}", "fewest tiles in hand", |slots| {
        Ok(TieBreak::Count(Best::Fewest, slots.phrase(quantity::FORMS)?))
    }),
    form("{condition}", "just moved", |slots| slots.phrase(condition::FORMS).map(TieBreak::Holds)),
];

impl TieBreak {
    pub(crate) fn reads(&self) -> Aspects {
        match self {
            Self::Count(_, quantity) => quantity.reads(),
            Self::Holds(condition) => condition.reads(),
        }
    }

    pub(crate) fn needs(&self) -> Vec<Need> {
        let own = match self {
            Self::Count(_, quantity) => quantity.needs(),
            Self::Holds(condition) => condition.needs(),
        };
        [vec![Need::Rivals], own].concat()
    }
}
