//! How seats finish, games end and places are given.

use super::{Position, Status, conditions::Question, generate::indexes, history::Modes};
use crate::{
    Cause, Outcome, Rules, Seat, Seats, Tiles,
    vocabulary::{Best, Fate, Ranking, TieBreak, Whose},
};

const NO_ENDING: u8 = u8::MAX;

/// Why a game ended, and who was declared its winner or loser if the score does not decide.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct End {
    cause: Cause,
    ending: u8,
    winners: Seats,
    losers: Seats,
}

impl End {
    pub const fn by_score(cause: Cause) -> Self {
        Self { cause, ending: NO_ENDING, winners: Seats::EMPTY, losers: Seats::EMPTY }
    }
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

    fn ranked(&self, rules: &Rules, end: End) -> Outcome {
        let standing = |seat: Seat| {
            if !(end.winners | end.losers).is_empty() {
                return (i32::from(end.winners.contains(seat)) - i32::from(end.losers.contains(seat)), 0);
            }
            let team = rules.team(seat) & self.seats;
            let has = |status| team.into_iter().any(|member| self.status(member) == status);
            let lateness = || team.into_iter().map(|member| self.history.gone_before(member)).max().unwrap_or(0);
            match (has(Status::Playing), has(Status::Finished), has(Status::NoTiles)) {
                (false, true, _) => (1, -lateness()),
                (false, false, false) => (-1, lateness()),
                _ => (0, self.merit(rules, seat)),
            }
        };
        let seats = self.seats.len();
        let mut standings = [(0, 0); Seat::MAX];
        self.seats.into_iter().for_each(|seat| standings[seat.index()] = standing(seat));
        let mut places = standings.map(|own| 1 + standings[..seats].iter().filter(|&&other| other > own).count() as u8);
        if !rules.tie_breaks().is_empty() {
            self.break_ties(rules.in_force(self), &mut places);
        }
        let is_race_run = end.cause == Cause::OneSideLeft && !self.finished.is_empty();
        let is_won = || !end.winners.is_empty() || (end.losers.is_empty() && self.finished == self.seats);
        Outcome {
            cause: if is_race_run { Cause::Finished } else { end.cause },
            places,
            seats,
            ending: Some(end.ending).filter(|&ending| ending != NO_ENDING),
            solved: (!rules.has_rivals()).then(is_won),
        }
    }

    #[cold]
    fn break_ties(&self, rules: &Rules, places: &mut [u8; Seat::MAX]) {
        for tie_break in rules.tie_breaks() {
            let merit = |seat: Seat| {
                let team = (rules.team(seat) & self.seats).into_iter().map(|member| Question::new(self, rules, member));
                match tie_break {
                    TieBreak::Count(Best::Most, count) => team.map(|member| i64::from(member.count(count))).sum(),
                    TieBreak::Count(Best::Fewest, count) => team.map(|member| -i64::from(member.count(count))).sum(),
                    TieBreak::Holds(condition) => i64::from({ team }.any(|member| member.holds(condition))),
                }
            };
            let merits: Vec<(u8, i64)> = self.seats.into_iter().map(|seat| (places[seat.index()], merit(seat))).collect();
            for (place, own) in places.iter_mut().zip(&merits) {
                *place += merits.iter().filter(|other| other.0 == own.0 && other.1 > own.1).count() as u8;
            }
        }
    }

    pub(super) fn declare_winners(&mut self, cause: Cause, winners: Seats) {
        self.end.get_or_insert(End { winners, ..End::by_score(cause) });
    }

    /// Endings are checked after moves, so a deal is settled only where play could not otherwise begin.
    pub(super) fn settle_deal(&mut self, rules: &Rules) {
        self.skip_seats_without_tiles(rules);
        if (rules.is_patience() && self.count_moves(rules) == 0) || !self.playing.contains(self.seat) {
            self.check_endings(rules, u16::MAX);
            match self.playing.first() {
                Some(first) => self.seat = first,
                None => self.end = self.end.or(Some(End::by_score(Cause::AllPassed))),
            }
        }
    }

    /// Says whether there were any.
    #[inline]
    pub(super) fn skip_seats_without_tiles(&mut self, rules: &Rules) -> bool {
        let before = self.playing;
        if rules.needs_tiles {
            self.playing = before.such_that(|seat| !rules.tiles_on(&self.board, seat, Whose::Own).is_empty());
        }
        self.playing != before
    }

    /// Checks the endings that are `due`, one bit each, in order.
    #[inline(always)]
    pub(super) fn check_endings(&mut self, rules: &Rules, due: u16) {
        let all = (1 << rules.endings().len()) - 1;
        let mut due = u32::from(due) & all;
        while let Some(index) = indexes(due).next() {
            due &= due - 1;
            let ending = &rules.endings()[index];
            let in_question = match ending.result {
                Fate::Finishes | Fate::PutOut => self.playing,
                _ => self.seats - self.put_out,
            };
            let is_met = |seat| Question::new(self, rules, seat).all_hold(&ending.when);
            // One that is the same for every seat is first asked once.
            if rules.footprint.impersonal_endings >> index & 1 != 0 && !is_met(self.seat) {
                continue;
            }
            let seats = in_question.such_that(is_met);
            if !seats.is_empty() {
                due = self.meet_ending(rules, index, seats, all);
            }
        }
    }

    /// Gives those of `all` the endings that are still to be checked.
    #[cold]
    fn meet_ending(&mut self, rules: &Rules, index: usize, seats: Seats, all: u32) -> u32 {
        let ending = &rules.endings()[index];
        let teams = seats.into_iter().fold(Seats::EMPTY, |all, seat| all | rules.team(seat));
        let by_score = End { ending: index as u8, ..End::by_score(ending.cause) };
        match ending.result {
            Fate::Finishes if !rules.is_patience() => self.finish(rules, seats),
            Fate::PutOut => self.put_out(rules, seats),
            Fate::Finishes | Fate::Wins => self.end = Some(End { winners: teams, ..by_score }),
            Fate::Loses => self.end = Some(End { losers: teams, ..by_score }),
            Fate::Ends => self.end = Some(by_score),
        }
        if self.end.is_none() {
            // A seat's leaving may meet any ending: first those after this one, and then the rest.
            let later = all & (u32::MAX << (index + 1));
            self.check_again(rules, later);
            if self.end.is_none() && !self.modes.contains(Modes::FIRST_RELEASE) {
                return all - later;
            }
        }
        0
    }

    #[inline(never)]
    fn check_again(&mut self, rules: &Rules, due: u32) {
        self.check_endings(rules, due as u16);
    }

    fn finish(&mut self, rules: &Rules, seats: Seats) {
        self.leave(rules, seats);
        self.finished |= seats;
        seats.into_iter().for_each(|seat| self.hands[seat.index()] = Tiles::EMPTY);
    }

    #[cold]
    pub(super) fn put_out(&mut self, rules: &Rules, seats: Seats) {
        self.leave(rules, seats & self.playing);
        self.put_out |= seats;
    }

    fn leave(&mut self, rules: &Rules, seats: Seats) {
        if rules.ranking() == Ranking::InOrder {
            self.history.depart(seats, (self.finished | self.put_out).len());
        }
        self.playing -= seats;
        self.turn.progress = true;
    }
}
