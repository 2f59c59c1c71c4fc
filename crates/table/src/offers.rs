//! Takebacks and stopping early, which the people affected must agree to.

use quadradomino_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Table, TableError, event::Change, table::Played};

/// What an offer would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Proposal {
    /// Go back to this ply.
    Takeback { to: usize },
    /// End the game, ranking the seats as a stall would.
    Stop,
}

/// An offer that waits for answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offer {
    by: Seats,
    proposal: Proposal,
    /// Those who have agreed, its makers included.
    agreed: Seats,
}

impl Offer {
    pub(crate) fn new(by: Seats, proposal: Proposal) -> Self {
        Self { by, proposal, agreed: by }
    }

    pub(crate) fn accept(&mut self, by: Seats) {
        self.agreed |= by;
    }

    /// A person who moves on has answered a takeback or the computer, and no takeback may cross a revealed tile.
    pub(crate) fn lapses(&self, played: Played, people: Seats) -> bool {
        match self.proposal {
            Proposal::Takeback { .. } => played.by_person || played.revealed,
            Proposal::Stop => played.by_person && played.was_choice && !self.by.intersects(people),
        }
    }
}

impl Proposal {
    fn carried(self) -> Change {
        match self {
            Self::Takeback { to } => Change::TakenBack { to },
            Self::Stop => Change::Stopped,
        }
    }
}

impl Table {
    /// The ply at which one of `seats` last had a choice.
    fn last_choice(&self, seats: Seats) -> Result<usize, TableError> {
        self.played
            .iter()
            .rposition(|played| played.was_choice && seats.contains(played.seat))
            .ok_or(TableError::NothingToUndo)
    }

    /// A patience's player may peek, and the game then counts as helped. Against others nobody may.
    fn takeback_ply(&self, seats: Seats) -> Result<usize, TableError> {
        let to = self.last_choice(seats & self.people())?;
        let undone = &self.played[to..];
        if !self.game.rules().is_patience() && undone.iter().any(|played| played.revealed) {
            return Err(TableError::UndoReveals);
        }
        match undone.iter().find(|played| played.by_person && !self.people().contains(played.seat)) {
            Some(played) => Err(TableError::UndoPastAbsent { seat: played.seat }),
            None => Ok(to),
        }
    }

    /// The people whose side is in the game now, or was where a takeback would put it.
    pub(crate) fn affected_by(&self, proposal: Proposal) -> Seats {
        let earlier = match proposal {
            Proposal::Takeback { to } => self.played.get(to),
            Proposal::Stop => None,
        };
        let playing = earlier.map_or(self.game.position().playing(), |played| played.playing);
        self.people().such_that(|seat| self.game.rules().team(seat).intersects(playing))
    }

    pub(crate) fn awaited_by(&self, offer: &Offer) -> Seats {
        self.voters(offer.proposal) - offer.agreed
    }

    fn voters(&self, proposal: Proposal) -> Seats {
        self.affected_by(proposal) | if proposal == Proposal::Stop { self.computers_with_a_say() } else { Seats::EMPTY }
    }

    pub(crate) fn may_stop(&self, seats: Seats) -> bool {
        self.invited().is_empty()
            && self.voters(Proposal::Stop).len() > 1
            && seats.intersects(self.affected_by(Proposal::Stop))
    }

    pub(crate) fn may_undo(&self, seat: Seat) -> bool {
        match self.setup.local {
            true if self.is_between_deals() || self.is_called_off() => false,
            true => {
                let own = self.seats_where(|chair| chair.key.is_some());
                own.contains(seat) && self.ply_to_go_back_to(own, None).is_ok()
            }
            false => !self.is_deal_over() && self.invited().is_empty() && self.takeback_ply(seat.into()).is_ok(),
        }
    }

    /// At a table on one device, `to` if the game has been there, or by default the last choice of these seats.
    pub(crate) fn ply_to_go_back_to(&self, seats: Seats, to: Option<usize>) -> Result<usize, TableError> {
        if self.game.rules().has_secret_hands() {
            return Err(TableError::UndoReveals);
        }
        let choosers = if self.is_over() { seats } else { seats & self.people() };
        let to = to.map_or_else(|| self.last_choice(choosers), Ok)?;
        if to < self.played.len() { Ok(to) } else { Err(TableError::NothingToUndo) }
    }

    pub(crate) fn ask_takeback(&self, seats: Seats) -> Result<Change, TableError> {
        self.propose(seats, Proposal::Takeback { to: self.takeback_ply(seats)? })
    }

    pub(crate) fn ask_to_stop(&self, seats: Seats) -> Result<Change, TableError> {
        if !self.may_stop(seats) {
            return Err(TableError::NobodyToAgree);
        }
        self.propose(seats, Proposal::Stop)
    }

    pub(crate) fn accept(&self, seats: Seats) -> Result<Change, TableError> {
        let offer = self.offer_to(seats)?;
        let is_unanimous = (self.awaited_by(&offer) - seats).is_empty();
        Ok(if is_unanimous { offer.proposal.carried() } else { Change::Accepted { by: seats } })
    }

    pub(crate) fn decline(&self, seats: Seats) -> Result<Change, TableError> {
        self.offer_to(seats).map(|_| Change::Declined)
    }

    fn offer_to(&self, seats: Seats) -> Result<Offer, TableError> {
        self.offer.filter(|offer| seats.intersects(self.affected_by(offer.proposal))).ok_or(TableError::NoOffer)
    }

    fn propose(&self, seats: Seats, proposal: Proposal) -> Result<Change, TableError> {
        // The computer's offer is no reason to refuse a takeback.
        match self.offer.filter(|offer| offer.proposal == proposal || offer.by.intersects(self.people())) {
            Some(offer) if offer.proposal == proposal => self.accept(seats),
            Some(_) => Err(TableError::OfferPending),
            None if (self.voters(proposal) - seats).is_empty() => Ok(proposal.carried()),
            None => Ok(Change::Offered { by: seats, proposal }),
        }
    }
}
