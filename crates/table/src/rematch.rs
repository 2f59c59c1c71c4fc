//! Another game for the same company: a rematch, to which the others are invited, or a copy to go back in.

use quadradomino_bots::{Dealing, FreshDeal};
use quadradomino_rules::{MatchRecord, Seats};
use serde::{Deserialize, Serialize};

use crate::{Event, Moment, Setup, Table, TableError, chair::Chair, counting::Origin, ending::Exits, event::Change};

/// What the next table is to be. By default it has a new deal, and everyone moves one seat on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, expecting = "an object")]
pub struct Again {
    /// The same deal and the same seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    same_deal: Option<bool>,
    /// A copy of this finished game on one device, with the last choice taken back. It counts as played with help.
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<bool>,
    /// With `undo`, the ply to go back to.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<usize>,
}

impl Table {
    /// The setup of the next table, at which everyone keeps their key. A new deal needs [`Moment::with_entropy`].
    pub fn rematch(&self, key: &str, asked: Again, now: Moment) -> Result<Setup, TableError> {
        let seats = self.asker(key)?;
        if self.is_called_off() {
            return Err(TableError::CalledOff);
        }
        let is_same_deal = asked.same_deal == Some(true);
        let is_copy = asked.undo == Some(true);
        // Ending a second game on this deal would show what the first still hides.
        let must_be_over = !self.setup.local || is_copy || (is_same_deal && self.is_record_secret());
        if must_be_over && !self.is_over() {
            return Err(TableError::GameNotOver);
        }
        let afresh = self.started_afresh(key, now);
        if is_copy {
            self.copy(seats, asked.to, afresh)
        } else if is_same_deal {
            Ok(self.with_same_deal(afresh))
        } else {
            Ok(self.with_new_deal(self.fresh_dealer().deal_at(now)?, afresh))
        }
    }

    /// The event that points to the next table, once that is stored as `id`.
    pub fn point_to_rematch(&self, id: &str, asked: Again, now: Moment) -> Event {
        Change::Rematched { table: id.to_owned(), asked }.at(now)
    }

    /// The id of the table at which the same company plays again, once there is one.
    pub fn rematch_made(&self) -> Option<&str> {
        self.rematch.as_ref().map(|(id, _)| id.as_str())
    }

    /// Whether `made`, the table that this one points to, is the answer to a request, so that none is made twice.
    /// Online it is until it is called off. On one device it is only while nobody has played there.
    pub fn is_rematch_standing(&self, made: &Self, asked: Again) -> bool {
        if !self.setup.local {
            return !made.is_called_off();
        }
        let is_played = made.takebacks > 0 || made.played.iter().any(|played| played.by_person && played.version > 0);
        self.rematch.as_ref().is_some_and(|&(_, earlier)| earlier == asked) && !is_played && !made.is_over()
    }

    /// Whether the owner of `key` has yet to accept this rematch.
    pub fn awaits_acceptance_of(&self, key: &str) -> bool {
        self.seats_of(key).intersects(self.invited()) && !self.is_over()
    }

    pub(crate) fn invited(&self) -> Seats {
        self.seats_where(|chair| chair.invited)
    }

    /// A guest's seat is opened to others if the rest still have each other to play. Otherwise the rematch is off.
    pub(crate) fn decide_declining(&self, seats: Seats, now: Moment) -> Result<Change, TableError> {
        let others = self.seats_where(|chair| chair.key.is_some()) - seats;
        match seats.first().filter(|&seat| others.len() > 1 && self.may_be_freed(seat)) {
            Some(seat) => self.freeing(seat, now),
            None => Ok(Change::Cancelled { declined: !seats.intersects(self.seats_where(|chair| chair.host)) }),
        }
    }

    /// The present deal before its first move, with the owner of `key` as the host and the other people invited.
    fn started_afresh(&self, key: &str, now: Moment) -> Setup {
        let chair = |chair: &Chair| {
            let is_asker = chair.key.as_deref() == Some(key);
            Chair { host: is_asker, invited: chair.key.is_some() && !is_asker && !self.setup.local, ..chair.back_in() }
        };
        Setup {
            created: now.time,
            deal: self.game.deal().clone(),
            unproven: self.unproven,
            chairs: self.chairs.iter().map(chair).collect(),
            moves: Vec::new(),
            exits: Exits::default(),
            origin: Some(self.origin),
            helped: false,
            strict_clocks: true,
            maybe_from_first_release: false,
            match_record: self.series.as_ref().map(|series| MatchRecord::new(series.record.plan)),
            ..self.setup.clone()
        }
    }

    fn with_new_deal(&self, FreshDeal { deal, unproven }: FreshDeal, mut setup: Setup) -> Setup {
        let dealing = self.fresh_dealing();
        setup.chairs.rotate_right(self.game.rules().seat_step(self.chairs.len()));
        Setup { dealing, deal, unproven, origin: Some(dealing.into()), ..setup }
    }

    fn with_same_deal(&self, setup: Setup) -> Setup {
        let rules = self.game.rules();
        // A finished game's record shows every tile. A patience's always does, so there only what was played counts.
        let is_known =
            if rules.is_patience() { self.played.iter().any(|played| played.revealed) } else { rules.has_secrets() };
        Setup {
            dealing: Dealing::Given,
            origin: Some(if self.origin == Origin::Dealt { Origin::Dealt } else { Origin::Arranged }),
            // People have all seen the same tiles, but the computer remembers none of them.
            helped: is_known && self.is_for_one_player(),
            ..setup
        }
    }

    fn copy(&self, seats: Seats, to: Option<usize>, setup: Setup) -> Result<Setup, TableError> {
        if !self.setup.local {
            return Err(TableError::NotLocal);
        }
        let kept = &self.game.moves()[..self.ply_to_go_back_to(seats, to)?];
        Ok(Setup {
            moves: kept.iter().map(|legal| legal.written()).collect(),
            helped: true,
            clock: None,
            maybe_from_first_release: self.game.overlooked_ending().is_some(),
            match_record: self.series.as_ref().map(|series| MatchRecord::clone(&series.record)),
            ..setup
        })
    }
}
