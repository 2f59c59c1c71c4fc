//! How long a table waits for someone who is away.

use quadradomino_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{Moment, Table, TableError, clock::TimeControl, offers::Proposal};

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
    const fn seconds_of_grace(self) -> u64 {
        match self {
            Self::Live => 60,
            Self::Slow => 3 * DAY,
        }
    }

    pub(crate) const fn too_soon(self) -> TableError {
        TableError::NotAway { seconds: self.seconds_of_grace() }
    }
}

impl Table {
    pub(crate) fn pace(&self) -> Pace {
        self.setup.pace.unwrap_or_else(|| Pace::suiting(self.setup.clock))
    }

    /// The person to move, if they are away and have kept the table waiting too long.
    pub(crate) fn overdue(&self, now: Moment) -> Option<Seat> {
        let seat = self.game.position().seat();
        let has_waited = now.time.saturating_sub(self.waiting_since) >= self.pace().seconds_of_grace() * 1000;
        (has_waited
            && (self.people() - now.present - self.invited()).contains(seat)
            && !self.setup.local
            && !self.is_deal_over())
        .then_some(seat)
    }

    /// Every person who is still in the game has stepped away, so the computers wait for one to come back.
    pub(crate) fn is_paused(&self) -> bool {
        // Someone who is out of the game, and has called in the computer for a truant, wants to see the end.
        let is_watched = !self.people().is_empty();
        let away = self.seats_where(|chair| chair.key.is_some() && !(is_watched && chair.is_forced_out));
        let is_missed = (away - self.exits.seats()).intersects(self.game.position().playing());
        is_missed && self.affected_by(Proposal::Stop).is_empty() && !self.is_over()
    }
}
