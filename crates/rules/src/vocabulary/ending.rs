use serde::{Deserialize, Serialize};

use super::Condition;
use crate::{Cause, Seat};

/// What happens to the seats for which an ending's conditions hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Ranking {
    /// All who finish share a place, and so do all who are put out.
    #[default]
    Shared,
    /// It is better to finish sooner, and to be put out later.
    InOrder,
}
