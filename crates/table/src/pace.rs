//! How long a table waits for someone who is away.

use serde::{Deserialize, Serialize};

use crate::{TableError, clock::TimeControl};

const DAY: u64 = 24 * 3600;

/// Whether a game is played in one sitting or over days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Live,
    Slow,
}

impl Pace {
    /// The pace of a table for which none was chosen.
    pub(crate) fn suiting(clock: Option<TimeControl>) -> Self {
        if clock.is_some_and(|clock| clock.seconds >= DAY) { Self::Slow } else { Self::Live }
    }

    /// How long someone who is not connected may keep the table waiting before the others can call in the computer.
    pub(crate) const fn seconds_of_grace(self) -> u64 {
        match self {
            Self::Live => 60,
            Self::Slow => 3 * DAY,
        }
    }

    pub(crate) const fn too_soon(self) -> TableError {
        TableError::NotAway { seconds: self.seconds_of_grace() }
    }
}
