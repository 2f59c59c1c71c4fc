use serde::Deserialize;

use super::Condition;
use crate::Cause;

/// What happens to the seats for which an ending's conditions hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// They finish, sharing first place, and the others play on.
    Finishes,
    /// They win and the game ends. A patience is solved.
    #[serde(alias = "solved")]
    Wins,
    /// They lose and the game ends.
    Loses,
    /// The game ends, and the score decides.
    Ends,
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
    /// Only a move that is progress can bring it about, so other moves need not check it.
    pub(crate) needs_progress: bool,
}
