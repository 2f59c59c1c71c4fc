//! What people ask of a table, and the event that each request would cause.

use quadradomino_bots::Level;
use quadradomino_rules::{Game, MoveError, Seat, Seats};
use serde::Deserialize;

use crate::{Event, Moment, Table, TableError, event::Change};

/// The computer's level when it plays for a person. Nobody picks it, so nobody can weaken an opponent.
pub(crate) const STAND_IN: Level = Level::ALL[2];

/// A request from someone who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Command {
    /// Play a move.
    Move {
        /// The number of moves so far, so that a retry cannot apply twice.
        ply: usize,
        /// The move as it was typed.
        #[serde(rename = "move")]
        written: String,
        /// The view's count of takebacks, which tells this ply from an earlier one with the same number.
        #[cfg_attr(feature = "typescript", ts(optional))]
        takebacks: Option<usize>,
    },
    /// Go back to one's last choice: at once at a local table, and otherwise when the other people accept.
    /// A finished game stays as it is, but [`Table::rematch`] can go back in a copy.
    Undo {
        /// At a local table, the ply to go back to.
        #[cfg_attr(feature = "typescript", ts(optional))]
        to: Option<usize>,
    },
    /// Give up. Of several seats that one device plays, the next to move does.
    Resign,
    /// Offer to end the game as it stands.
    Stop,
    /// Accept the offer, or the invitation to this rematch.
    Accept,
    /// Decline the offer or the invitation, or withdraw one's own.
    Decline,
    /// Let the computer play a seat: one's own, one that nobody took, or that of someone who is away.
    HandOver {
        /// Which.
        seat: Seat,
    },
    /// Take one's seat back from the computer.
    Reclaim,
    /// Mark the game as played with help.
    Helped,
    /// As the host, open again the seat of someone who has not yet moved.
    Free {
        /// Which.
        seat: Seat,
    },
    /// Go on to the next deal of a match. It needs [`Moment::with_entropy`].
    Next {
        /// The number of the deal that has ended, so that a retry cannot apply twice.
        deal: usize,
    },
}

impl Table {
    /// The event that `command` from the owner of `key` would cause. The table is unchanged until it is applied.
    pub fn decide(&self, key: &str, command: Command, now: Moment) -> Result<Event, TableError> {
        let seats = self.asker(key)?;
        let change = match command {
            Command::Move { ply, written, takebacks } => self.decide_move(seats, ply, &written, takebacks, now)?,
            Command::Next { deal } => self.decide_next_deal(seats, deal, now)?,
            _ if self.is_over() => return Err(TableError::GameOver),
            Command::Undo { .. } | Command::Stop if self.is_deal_over() => return Err(TableError::GameOver),
            Command::Accept if seats.intersects(self.invited()) => Change::InvitationAccepted { seats },
            Command::Decline | Command::Resign if !self.invited().is_empty() => self.decide_declining(seats, now)?,
            Command::Undo { .. } | Command::Stop if !self.invited().is_empty() => return Err(TableError::NotAccepted),
            Command::Helped if !self.is_for_one_player() => return Err(TableError::NoHelp),
            Command::Helped => Change::Helped,
            Command::Undo { to } if self.setup.local => Change::TakenBack { to: self.ply_to_go_back_to(seats, to)? },
            Command::Undo { .. } => self.ask_takeback(self.in_time(seats, now)?)?,
            Command::Stop => self.ask_to_stop(self.in_time(seats, now)?)?,
            Command::Accept => self.accept(self.in_time(seats, now)?)?,
            Command::Decline => self.decline(seats)?,
            Command::Resign => self.decide_resignation(seats, now)?,
            Command::HandOver { seat } => self.decide_hand_over(self.in_time(seats, now)?, seat, now)?,
            Command::Free { seat } => self.decide_freeing(seats, seat, now)?,
            Command::Reclaim => {
                let seats = (seats & self.seats_where(|chair| chair.bot.is_some())) - self.exits.seats();
                if seats.is_empty() {
                    return Err(TableError::NothingToReclaim);
                }
                Change::Reclaimed { seats }
            }
        };
        Ok(change.at(now))
    }

    /// The seats of `key`, if it may ask for anything.
    pub(crate) fn asker(&self, key: &str) -> Result<Seats, TableError> {
        match self.seats_of(key) {
            Seats::EMPTY => Err(TableError::NotSeated),
            _ if self.version >= Game::MOST_MOVES => Err(TableError::TableFull { limit: Game::MOST_MOVES }),
            seats => Ok(seats),
        }
    }

    /// A flag that has fallen comes before anything else, even if the host has not yet noticed.
    fn in_time(&self, seats: Seats, now: Moment) -> Result<Seats, TableError> {
        self.out_of_time(now).map_or(Ok(seats), |seat| Err(TableError::OutOfTime { seat }))
    }

    fn decide_move(
        &self,
        seats: Seats,
        ply: usize,
        written: &str,
        takebacks: Option<usize>,
        now: Moment,
    ) -> Result<Change, TableError> {
        let position = self.game.position();
        let seat = self.game.position().seat();
        if ply != self.played.len() || takebacks.is_some_and(|count| count != self.takebacks) {
            return Err(TableError::StalePly { ply: self.played.len() });
        }
        if self.is_deal_over() {
            return Err(TableError::GameOver);
        }
        if !self.in_time(seats, now)?.contains(seat) {
            return Err(TableError::NotYourTurn { seat });
        }
        if !self.people().contains(seat) {
            return Err(TableError::ComputerPlays { seat });
        }
        let written = written.parse().map_err(MoveError::from)?;
        position.check(self.game.rules(), written).map_err(MoveError::from)?;
        Ok(Change::Moved { written })
    }
}
