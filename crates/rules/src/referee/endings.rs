//! What happens between one move and the next: seats finish, turns pass, games end.

use super::{Position, Status, position::Turn};
use crate::{
    Cause, Move, Outcome, Rules, Seat, Seats, Tiles,
    vocabulary::{Fate, Whose},
};

/// Turns without progress, for each seat, that stall a game.
const IDLE_TURNS_A_SEAT: u16 = 50;
/// House rules can make progress for ever, by taking and laying one tile. Built-in games stay far below this.
const MOST_BUSY_TURNS: u16 = 1000;

/// Why a game ended, and who was declared its winner or loser if the score does not decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct End {
    cause: Cause,
    winners: Seats,
    losers: Seats,
}

impl Position {
    /// How the game ended, if it has. For a patience this looks for a legal move.
    #[inline]
    pub fn outcome(&self, rules: &Rules) -> Option<Outcome> {
        let is_stuck = || rules.is_patience() && self.count_moves(rules) == 0;
        let end = self.end.or_else(|| is_stuck().then_some(End::by_score(Cause::Stuck)))?;
        Some(self.ranked(rules, end))
    }

    /// Whether an ending or a stall has come about. Unlike [`Position::outcome`], it misses a patience that is stuck.
    #[inline]
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    /// The places that the seats would get if the game stalled now.
    pub fn standings(&self, rules: &Rules) -> Outcome {
        self.ranked(rules, self.end.unwrap_or(End::by_score(Cause::NoProgress)))
    }

    /// How many more turns without progress would stall the game. A patience never stalls.
    #[inline]
    pub fn turns_to_stall(&self) -> Option<u16> {
        let seats = self.seats.len() as u16;
        (seats > 1).then(|| (IDLE_TURNS_A_SEAT * seats).saturating_sub(self.idle_turns))
    }

    /// How many more lone passes in a row would stall the game. A patience never stalls.
    #[inline]
    pub fn passes_to_stall(&self) -> Option<usize> {
        (self.seats.len() > 1).then(|| self.playing.len().saturating_sub(self.passes.into()))
    }

    fn ranked(&self, rules: &Rules, end: End) -> Outcome {
        let standing = |seat: Seat| {
            if !(end.winners | end.losers).is_empty() {
                return (i32::from(end.winners.contains(seat)) - i32::from(end.losers.contains(seat)), 0);
            }
            let has = |status| rules.team(seat).into_iter().any(|member| self.status(member) == status);
            match (has(Status::Playing), has(Status::Finished), has(Status::NoTiles)) {
                (false, true, _) => (1, 0),
                (false, false, false) => (-1, 0),
                _ => (0, self.merit(rules, seat)),
            }
        };
        let seats = self.seats.len();
        let mut standings = [(0, 0); Seat::MAX];
        self.seats.into_iter().for_each(|seat| standings[seat.index()] = standing(seat));
        let places = standings.map(|own| 1 + standings[..seats].iter().filter(|&&other| other > own).count() as u8);
        let is_race_run = end.cause == Cause::OneSideLeft && !self.finished.is_empty();
        Outcome { cause: if is_race_run { Cause::Finished } else { end.cause }, places, seats }
    }

    pub(super) fn declare_winners(&mut self, cause: Cause, winners: Seats) {
        self.end.get_or_insert(End { winners, ..End::by_score(cause) });
    }

    /// Endings are checked after moves, so a deal is settled only where play could not otherwise begin.
    pub(super) fn settle_deal(&mut self, rules: &Rules) {
        self.skip_seats_without_tiles(rules);
        if (rules.is_patience() && self.count_moves(rules) == 0) || !self.playing.contains(self.seat) {
            self.check_endings(rules, true);
            match self.playing.first() {
                Some(first) => self.seat = first,
                None => self.end = self.end.or(Some(End::by_score(Cause::AllPassed))),
            }
        }
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, rules: &Rules, written: Move, followed_by: Option<usize>) {
        let is_first = !std::mem::replace(&mut self.started, true);
        let is_lone_pass = written == Move::Pass && !self.turn.begun;
        self.turn.extended |= self.turn.offer.take().is_some();
        self.turn.begun = true;
        // Turning a tile changes its owner where arrows show owners, and a deal may have met an ending already.
        let eventful = self.turn.progress || is_first || (rules.needs_tiles && written.facing().is_some());
        if self.held.is_some() || self.end.is_some() {
            return;
        }
        if eventful {
            self.skip_seats_without_tiles(rules);
        }
        self.check_endings(rules, eventful);
        if self.end.is_some() {
            return;
        }
        match followed_by.filter(|&next| self.may_add(rules, next)) {
            Some(next) => self.turn.offer = Some(next as u8),
            None => self.end_turn(rules, is_lone_pass),
        }
    }

    fn may_add(&self, rules: &Rules, index: usize) -> bool {
        !self.turn.extended && self.playing.contains(self.seat) && self.offers(rules, index)
    }

    #[inline]
    fn skip_seats_without_tiles(&mut self, rules: &Rules) {
        if rules.needs_tiles {
            self.playing = self.playing.such_that(|seat| !rules.tiles_on(&self.board, seat, Whose::Own).is_empty());
        }
    }

    #[inline(always)]
    fn check_endings(&mut self, rules: &Rules, mut eventful: bool) {
        for ending in rules.endings() {
            if ending.needs_progress && !eventful {
                continue;
            }
            let in_question = match ending.result {
                Fate::Finishes => self.playing,
                _ => self.seats - self.put_out,
            };
            let seats = in_question.such_that(|seat| self.all_hold(rules, &ending.when, seat));
            if seats.is_empty() {
                continue;
            }
            let teams = seats.into_iter().fold(Seats::EMPTY, |all, seat| all | rules.team(seat));
            let by_score = End::by_score(ending.cause);
            self.end = Some(match ending.result {
                Fate::Finishes if !rules.is_patience() => {
                    self.finish(seats);
                    eventful = true;
                    continue;
                }
                Fate::Finishes | Fate::Wins => End { winners: teams, ..by_score },
                Fate::Loses => End { losers: teams, ..by_score },
                Fate::Ends => by_score,
            });
            return;
        }
    }

    fn finish(&mut self, seats: Seats) {
        self.finished |= seats;
        self.playing -= seats;
        self.turn.progress = true;
        seats.into_iter().for_each(|seat| self.hands[seat.index()] = Tiles::EMPTY);
    }

    #[inline(always)]
    fn end_turn(&mut self, rules: &Rules, is_lone_pass: bool) {
        let mut progress = std::mem::take::<Turn>(&mut self.turn).progress;
        if rules.is_patience() {
            return;
        }
        if rules.scoring().is_some_and(|scoring| scoring.progress) {
            let (score, highest) = (self.score(rules, self.seat), &mut self.highest[self.seat.index()]);
            progress |= score > *highest;
            *highest = score.max(*highest);
        }
        self.passes = if is_lone_pass { self.passes + 1 } else { 0 };
        self.idle_turns = if progress { 0 } else { self.idle_turns + 1 };
        self.busy_turns += u16::from(progress);
        match self.playing.after(self.seat) {
            None => self.end = Some(End::by_score(Cause::OneSideLeft)),
            _ if is_lone_pass && self.passes_to_stall() == Some(0) => self.end = Some(End::by_score(Cause::AllPassed)),
            _ if self.turns_to_stall() == Some(0) || self.busy_turns >= MOST_BUSY_TURNS => {
                self.end = Some(End::by_score(Cause::NoProgress));
            }
            Some(next) => self.seat = next,
        }
    }
}

impl End {
    const fn by_score(cause: Cause) -> Self {
        Self { cause, winners: Seats::EMPTY, losers: Seats::EMPTY }
    }
}
