//! Time at the table, in milliseconds.

use std::ops::Range;

use quadradomino_rules::{Seat, Seats, Signal};
use serde::{Deserialize, Serialize};

use crate::TableError;

/// Less than this is ordinary lag.
const SHORTEST_OUTAGE: u64 = 2000;
/// The longest that the page waits before it tries a server again.
const RECONNECTING: u64 = 6000;

/// What the host knows at one instant, and the table cannot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment<'host> {
    pub(crate) time: u64,
    pub(crate) present: Seats,
    pub(crate) entropy: Option<[u8; 32]>,
    pub(crate) signal: Signal<'host>,
}

impl<'host> Moment<'host> {
    /// This many milliseconds after 1970 began, with nobody connected.
    pub const fn at(time: u64) -> Self {
        Self { time, present: Seats::EMPTY, entropy: None, signal: Signal::NONE }
    }

    /// The same instant, with the owners of these seats connected.
    #[must_use]
    pub const fn with_present(self, present: Seats) -> Self {
        Self { present, ..self }
    }

    /// The same instant, with unguessable bytes from which the next deal of a match can be shuffled.
    #[must_use]
    pub const fn with_entropy(self, entropy: [u8; 32]) -> Self {
        Self { entropy: Some(entropy), ..self }
    }

    /// The same instant, under a host that may pause or stop a search for a deal or the checking of a record.
    #[must_use]
    pub const fn heeding(self, signal: Signal<'host>) -> Self {
        Self { signal, ..self }
    }
}

/// Leaves out the entropy, which would give a deal away.
impl std::fmt::Debug for Moment<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Moment").field("time", &self.time).field("present", &self.present).finish_non_exhaustive()
    }
}

/// Each person's time for the game, and what each turn adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    pub(crate) seconds: u64,
    #[serde(default)]
    increment: u64,
}

impl TimeControl {
    /// Ninety days.
    const LONGEST: u64 = 90 * 24 * 3600;

    pub(crate) fn check(self) -> Result<(), TableError> {
        let is_sound = (1..=Self::LONGEST).contains(&self.seconds) && self.increment <= Self::LONGEST;
        if is_sound { Ok(()) } else { Err(TableError::BadClock { limit: Self::LONGEST }) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Clocks {
    control: TimeControl,
    left: Vec<u64>,
    /// Whose clock runs, and since when.
    running: Option<(Seat, u64)>,
}

/// The clocks at the moment of the view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClockView {
    control: TimeControl,
    /// Each seat's milliseconds.
    left: Vec<u64>,
    running: Option<Seat>,
}

impl Clocks {
    pub fn new(control: TimeControl, seats: usize) -> Self {
        Self { control, left: vec![control.seconds * 1000; seats], running: None }
    }

    /// Charges the time so far to the running clock, and starts the one of `next`.
    pub fn switch(&mut self, next: Option<Seat>, time: u64) {
        if let Some((seat, since)) = self.running {
            self.left[seat.index()] = self.left[seat.index()].saturating_sub(time.saturating_sub(since));
        }
        self.running = next.map(|seat| (seat, time));
    }

    pub fn refund(&mut self, time: u64) {
        if let Some((seat, _)) = self.running {
            self.left[seat.index()] = self.left[seat.index()].saturating_add(time);
        }
    }

    /// What the running clock is owed for these outages, given in order. One that began after its flag fell is no excuse.
    pub fn owed_for(&self, outages: &[Range<u64>], now: u64) -> u64 {
        let (Some((_, since)), Some((_, deadline))) = (self.running, self.deadline()) else { return 0 };
        outages.iter().fold(0, |owed, outage| match outage.end.min(now).saturating_sub(outage.start.max(since)) {
            lost if lost >= SHORTEST_OUTAGE && outage.start < deadline.saturating_add(owed) => {
                owed + lost + RECONNECTING
            }
            _ => owed,
        })
    }

    pub fn end_turn(&mut self, seat: Seat) {
        if self.running.is_some_and(|(running, _)| running == seat) {
            self.left[seat.index()] += self.control.increment * 1000;
        }
    }

    pub fn left(&self, seat: Seat, time: u64) -> u64 {
        let spent = self.running.filter(|&(running, _)| running == seat).map(|(_, since)| time.saturating_sub(since));
        self.left[seat.index()].saturating_sub(spent.unwrap_or(0))
    }

    /// Takes away whatever a stopped clock has over `most`.
    pub fn cut_to(&mut self, seat: Seat, most: u64) {
        self.left[seat.index()] = self.left[seat.index()].min(most);
    }

    pub fn reset(&mut self, seat: Seat) {
        self.running.take_if(|&mut (running, _)| running == seat);
        self.left[seat.index()] = self.control.seconds * 1000;
    }

    pub fn deadline(&self) -> Option<(Seat, u64)> {
        self.running.map(|(seat, since)| (seat, since.saturating_add(self.left[seat.index()])))
    }

    pub fn view(&self, time: u64) -> ClockView {
        let mut stopped = self.clone();
        stopped.switch(None, time);
        ClockView { control: self.control, left: stopped.left, running: self.running.map(|(seat, _)| seat) }
    }
}
