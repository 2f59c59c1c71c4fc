//! A table that plays a match: what happens between one deal and the next.
//!
//! Everyone moves round after each deal, so that the lead does. Their keys move with them.

use std::sync::Arc;

use quadradomino_bots::FreshDeal;
use quadradomino_rules::{
    GameResult, MatchRecord, Rules, ScoreSheet, Seat, Seats, Signal,
    vocabulary::{Best, MatchPlan},
};
use serde::Serialize;

use crate::{Moment, Table, TableError, event::Change};

/// How long the next deal waits for someone who is connected and has not asked for it.
const WAIT_FOR_READERS: u64 = 60_000;

/// The deals that are done with.
#[derive(Clone)]
pub(crate) struct Series {
    pub record: Arc<MatchRecord>,
    sheet: ScoreSheet,
    /// Who has asked for the next deal.
    pub ready: Seats,
}

/// Shows no secret, so that logging a table is safe.
impl std::fmt::Debug for Series {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.sheet.fmt(f)
    }
}

impl Series {
    pub fn new(record: &MatchRecord, rules: &Arc<Rules>, players: usize, signal: Signal) -> Result<Self, TableError> {
        Ok(Self {
            sheet: record.replay(rules, players, signal)?,
            record: Arc::new(record.clone()),
            ready: Seats::EMPTY,
        })
    }

    /// Where each seat's player sat in the first deal.
    pub fn first_seats(&self) -> Vec<Seat> {
        self.sheet.seating(self.deal())
    }

    /// The index of the present deal.
    pub fn deal(&self) -> usize {
        self.sheet.rows().len()
    }
}

/// The score sheet. Its lists are in the order of the present seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchView {
    plan: MatchPlan,
    /// The number of the present deal, from 1.
    deal: usize,
    /// Where each seat's player sat in the first deal.
    players: Vec<Seat>,
    /// The points of each deal that has ended.
    rows: Vec<Vec<u32>>,
    pub(crate) totals: Vec<u32>,
    best: Best,
    over: bool,
    /// Somebody has the total that is played to. If the match goes on, that is until everyone has led equally often.
    total_reached: bool,
    /// Who has asked for the next deal.
    ready: Seats,
}

impl Table {
    /// The sheet with the present deal on it, if that has been played out or stopped.
    fn sheet(&self) -> Option<ScoreSheet> {
        let mut sheet = self.series.as_ref()?.sheet.clone();
        if self.exits.stopped || self.game.outcome().is_some() {
            sheet.add(self.game.rules(), self.game.position());
        }
        Some(sheet)
    }

    /// Whether the match has a deal to come after the present one, or may have.
    pub(crate) fn has_more_deals(&self) -> bool {
        self.abandoned().is_none() && self.sheet().is_some_and(|sheet| !sheet.is_over())
    }

    pub(crate) fn is_between_deals(&self) -> bool {
        self.series.is_some() && self.is_deal_over() && self.has_more_deals()
    }

    pub(crate) fn is_pair(&self) -> bool {
        self.series.as_ref().is_some_and(|series| series.record.plan == MatchPlan::Pair)
    }

    /// How a match that is over came out, by the present seats.
    pub(crate) fn match_result(&self) -> Option<GameResult> {
        let sheet = self.sheet().filter(|_| !self.has_more_deals())?;
        let players = self.series.as_ref()?.first_seats();
        Some(match sheet.result(self.game.rules()) {
            GameResult::Places(places) => GameResult::Places(by_seat(&places, &players)),
            solved if sheet.is_over() => solved,
            _ => GameResult::Solved(false),
        })
    }

    pub(crate) fn match_view(&self) -> Option<MatchView> {
        let series = self.series.as_ref()?;
        let sheet = self.sheet()?;
        let players = series.first_seats();
        Some(MatchView {
            plan: sheet.plan(),
            deal: series.deal() + 1,
            rows: sheet.rows().iter().map(|row| by_seat(row, &players)).collect(),
            totals: by_seat(&sheet.totals(), &players),
            players,
            best: self.game.rules().best_total(),
            over: self.is_over(),
            total_reached: sheet.is_total_reached(),
            ready: series.ready,
        })
    }

    /// Those who are there get time to look at how the deal ended. Nobody waits for those who are not.
    pub(crate) fn decide_next_deal(&self, seats: Seats, ended: usize, now: Moment) -> Result<Change, TableError> {
        let series = self.series.as_ref().ok_or(TableError::NotAMatch)?;
        match () {
            () if ended != series.deal() + 1 => return Err(TableError::StalePly { ply: self.ply() }),
            () if self.is_over() => return Err(TableError::GameOver),
            () if !self.is_deal_over() => return Err(TableError::GameNotOver),
            () => {}
        }
        let readers = (self.people() & now.present) - series.ready - seats;
        if !readers.is_empty() && now.time.saturating_sub(self.waiting_since) < WAIT_FOR_READERS {
            return Ok(Change::Ready { seats });
        }
        Ok(Change::Dealt(self.dealer().deal_at(now)?))
    }

    pub(crate) fn start_next_deal(&mut self, fresh: &FreshDeal) -> Result<(), TableError> {
        let rules = self.game.rules().clone();
        let players = self.chairs.len();
        self.series.as_ref().ok_or(TableError::NotAMatch)?;
        let ended = self.replace_game(&fresh.deal)?;
        self.unproven = fresh.unproven;
        let series = self.series.as_mut().ok_or(TableError::NotAMatch)?;
        series.sheet.add(&rules, ended.position());
        series.ready = Seats::EMPTY;
        Arc::make_mut(&mut series.record).push(&ended);

        let step = rules.seat_step(players);
        let moved = |seat: Seat| Seat::new((seat.index() + players - step) % players + 1).unwrap_or(seat);
        self.chairs.rotate_left(step);
        self.exits.left.iter_mut().for_each(|(seat, _)| *seat = moved(*seat));
        for seats in [&mut self.exits.computers, &mut self.stood_in] {
            *seats = seats.into_iter().map(moved).collect();
        }
        Ok(())
    }
}

fn by_seat<T: Copy>(by_player: &[T], players: &[Seat]) -> Vec<T> {
    players.iter().map(|player| by_player[player.index()]).collect()
}
