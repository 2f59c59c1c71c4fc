//! Coming to a table and leaving it.

use quadradomino_rules::{Seat, Seats};

use crate::{
    Event, Moment, Table, TableError,
    chair::{Chair, tidy_name},
    command::STAND_IN,
    ending::Departure,
    event::Change,
    table::Played,
};

impl Table {
    /// The event by which `key` takes the open seat with this number, or at a local table every open seat.
    pub fn join(&self, number: usize, name: &str, key: &str, now: Moment) -> Result<Event, TableError> {
        let seat = self.seat(number)?;
        let open = self.seats_where(Chair::is_open);
        if self.exits.cancelled {
            return Err(TableError::GameOver);
        }
        if !open.contains(seat) {
            return Err(TableError::SeatTaken { seat });
        }
        let seats = if self.setup.local { open } else { seat.into() };
        Ok(Change::Joined { seats, name: tidy_name(name)?, key: key.to_owned() }.at(now))
    }

    /// The event by which the seats of `key` pass to `new_key`, as when their owner changes device.
    pub fn rekey(&self, key: &str, new_key: &str, now: Moment) -> Result<Event, TableError> {
        Ok(Change::Rekeyed { seats: self.asker(key)?, key: new_key.to_owned() }.at(now))
    }

    /// The key and the name of each person at the table, in the order of their seats.
    pub fn owners(&self) -> impl Iterator<Item = (&str, &str)> {
        self.chairs.iter().filter_map(|chair| Some((chair.key.as_deref()?, chair.name.as_str())))
    }

    /// Whether one device plays it, or it has only one seat for a person.
    pub fn is_for_one_player(&self) -> bool {
        self.setup.local || self.seats_where(|chair| !chair.is_computer()).len() <= 1
    }

    fn seat(&self, number: usize) -> Result<Seat, TableError> {
        let seats = self.chairs.len();
        Seat::new(number).filter(|_| number <= seats).ok_or(TableError::NoSuchSeat { seat: number, seats })
    }

    pub(crate) fn decide_resignation(&self, seats: Seats, now: Moment) -> Result<Change, TableError> {
        let position = self.game.position();
        // Giving up a patience is the usual way for one of a match's deals to end.
        if self.series.is_some() && self.game.rules().is_patience() && !self.is_deal_over() {
            return Ok(Change::Stopped);
        }
        let in_the_game = if self.series.is_some() { position.seats() } else { position.playing() };
        let able = (seats & in_the_game) - self.exits.seats();
        let seat = if able.contains(position.seat()) { Some(position.seat()) } else { able.after(position.seat()) };
        let seat = seat.ok_or(TableError::NoLongerPlaying { seat: seats.first().unwrap_or(Seat::FIRST) })?;
        // There is nobody to lose to until the others have come.
        let is_gathering = self.chairs.iter().any(Chair::is_open);
        Ok(match self.seats_where(|chair| chair.key.is_some()) - seats {
            Seats::EMPTY if is_gathering => Change::Cancelled { declined: false },
            _ if is_gathering && !self.has_taken_part(seat) => self.freeing(seat, now)?,
            _ => Change::Left { seat, how: Departure::Resigned },
        })
    }

    pub(crate) fn decide_hand_over(&self, seats: Seats, seat: Seat, now: Moment) -> Result<Change, TableError> {
        let chair = &self.chairs[self.seat(seat.number())?.index()];
        if chair.bot.is_some() || self.exits.of(seat).is_some() {
            return Err(TableError::ComputerPlays { seat });
        }
        if seats.contains(seat) || chair.is_open() || self.overdue(now) == Some(seat) {
            return Ok(Change::HandedOver { seat, level: STAND_IN, forced: !seats.contains(seat) && !chair.is_open() });
        }
        Err(self.pace().too_soon())
    }

    pub(crate) fn decide_freeing(&self, seats: Seats, seat: Seat, now: Moment) -> Result<Change, TableError> {
        if !seats.intersects(self.seats_where(|chair| chair.host)) {
            return Err(TableError::NotHost);
        }
        let seat = self.seat(seat.number())?;
        if self.may_be_freed(seat) { self.freeing(seat, now) } else { Err(TableError::CannotFree { seat }) }
    }

    /// The one way in which a seat passes from a person to whoever comes next, who must not get a hand that was seen.
    pub(crate) fn freeing(&self, seat: Seat, now: Moment) -> Result<Change, TableError> {
        let deal_again = || self.fresh_dealer().deal_at(now).map(|fresh| fresh.deal);
        Ok(Change::Freed { seat, deal: self.has_secret_hands().then(deal_again).transpose()? })
    }

    pub(crate) fn may_be_freed(&self, seat: Seat) -> bool {
        let chair = &self.chairs[seat.index()];
        let is_guest = chair.key.is_some() && !chair.host && !self.setup.local;
        is_guest && !self.has_taken_part(seat) && self.exits.of(seat).is_none()
    }

    /// Whether the seat has a result, or its person has made a move that was not forced. A page makes the forced ones.
    /// With secret hands a stand-in's move counts too, since freeing the seat would wipe out the game so far.
    pub(crate) fn has_taken_part(&self, seat: Seat) -> bool {
        let counts = |played: &Played| played.was_choice && (played.by_person || self.has_secret_hands());
        self.is_deal_over()
            || self.series.as_ref().is_some_and(|series| series.deal() > 0)
            || self.played.iter().any(|played| played.seat == seat && counts(played))
    }

    /// A table with people at it always has a host.
    pub(crate) fn appoint_host(&mut self) {
        if !self.chairs.iter().any(|chair| chair.host) {
            self.chairs.iter_mut().filter(|chair| chair.key.is_some()).take(1).for_each(|chair| chair.host = true);
        }
    }
}
