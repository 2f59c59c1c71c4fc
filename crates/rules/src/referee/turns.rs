//! What happens between one move and the next: the turn goes on or passes, and a game that goes nowhere stalls.

use super::{Position, endings::End, first_release, history::Modes, position::Turn};
use crate::{
    Cause, Move, Rules, Seat,
    ruleset::Checks,
    vocabulary::{Action, Aspects, MoveRule},
};

/// Turns without progress, for each seat, that stall a game.
const IDLE_TURNS_A_SEAT: u16 = 50;
/// House rules can make progress for ever, by taking and laying one tile. Built-in games stay far below this.
const MOST_BUSY_TURNS: u16 = 1000;

impl Position {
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

    /// `ELABORATE` adds what few games have, so that the rest do not pay for it.
    #[inline(always)]
    pub(super) fn settle<const ELABORATE: bool>(&mut self, rules: &Rules, written: Move, rule: Option<&MoveRule>) {
        let is_first = !std::mem::replace(&mut self.started, true);
        let is_lone_pass = written == Move::Pass && !self.turn.begun;
        self.turn.extended |= self.turn.offer.take().is_some();
        self.turn.begun = true;
        if self.held.is_some() || self.end.is_some() {
            return;
        }
        let mut followed_by = rule.and_then(|rule| rule.followed_by);
        let mut checks = match rule {
            // A deal may have met an ending already.
            _ if self.turn.progress || is_first => Checks::ALL,
            _ if ELABORATE && self.modes.contains(Modes::FIRST_RELEASE) => first_release::checks(rules, written),
            Some(rule) => rule.paths.checks,
            None => rules.footprint.after_bare_pass,
        };
        if checks.owners && self.skip_seats_without_tiles(rules) {
            checks = Checks::ALL;
        }
        if ELABORATE && rules.footprint.is_elaborate {
            followed_by = followed_by.filter(|&next| self.may_add(rules, next));
            self.look_ahead(rules, followed_by);
            checks = Checks::ALL;
        }
        self.check_endings(rules, checks.endings);
        if self.end.is_some() {
            return;
        }
        match followed_by.filter(|&next| self.may_add(rules, next)) {
            Some(next) => self.turn.offer = Some(next as u8),
            None => self.end_turn::<ELABORATE>(rules, is_lone_pass),
        }
    }

    #[inline(never)]
    fn may_add(&self, rules: &Rules, index: usize) -> bool {
        // A turn that passed at once would show that nothing in the hand fits.
        let is_veiled = || rules.has_secret_hands() && rules.moves()[index].action == Action::LayFromHand;
        !self.turn.extended && self.playing.contains(self.seat) && (is_veiled() || self.offers(rules, index))
    }

    /// Endings see a turn that is over as refilled and counted, and know who moves next.
    fn look_ahead(&mut self, rules: &Rules, followed_by: Option<usize>) {
        self.turn.offer = followed_by.map(|next| next as u8);
        if followed_by.is_some() {
            return;
        }
        let is_playing = self.playing.contains(self.seat);
        if rules.refills_hands() && is_playing {
            self.draw_to_hand(rules, rules.starting_hand().saturating_sub(self.hand(self.seat).len()));
        }
        if self.turn.again && is_playing {
            let is_counted = rules.reads().contains(Aspects::TURN_COUNT);
            self.history.extra_turns = self.history.extra_turns.saturating_add(is_counted.into());
        } else {
            self.history.extra_turns = 0;
            self.history.turns += u16::from(self.history.turns < rules.footprint.most_turns);
        }
    }

    /// Who moves after the move just made, or at the start of a turn who is to move.
    pub(super) fn next_to_move(&self) -> Option<Seat> {
        let goes_on = !self.turn.begun || self.held.is_some() || self.turn.offer.is_some() || self.turn.again;
        if goes_on && self.playing.contains(self.seat) {
            return Some(self.seat);
        }
        let onward = |seat: Seat| match self.modes.contains(Modes::REVERSED) {
            true => self.playing.into_iter().filter(|&other| other < seat).last().or(self.playing.into_iter().last()),
            false => self.playing.after(seat),
        };
        onward(self.seat).and_then(|next| if self.turn.skips { onward(next) } else { Some(next) })
    }

    #[inline(always)]
    fn end_turn<const ELABORATE: bool>(&mut self, rules: &Rules, mut is_lone_pass: bool) {
        let next = if ELABORATE {
            self.turn.offer = None;
            // Such a pass is no sign that everyone is passing.
            is_lone_pass &= !self.turn.again && !self.turn.skips;
            self.next_to_move()
        } else {
            self.playing.after(self.seat)
        };
        let mut progress = std::mem::take::<Turn>(&mut self.turn).progress;
        if rules.is_patience() {
            return;
        }
        if rules.scoring().is_some_and(|scoring| scoring.progress) {
            let score = self.score(rules, self.seat);
            let highest = &mut self.highest[self.seat.index()];
            progress |= score > *highest;
            *highest = score.max(*highest);
        }
        self.passes = if is_lone_pass { self.passes + 1 } else { 0 };
        self.idle_turns = if progress { 0 } else { self.idle_turns + 1 };
        self.busy_turns += u16::from(progress);
        let cause = match next {
            None => Cause::OneSideLeft,
            _ if is_lone_pass && self.passes_to_stall() == Some(0) => Cause::AllPassed,
            _ if self.turns_to_stall() == Some(0) => Cause::NoProgress,
            _ if self.busy_turns >= MOST_BUSY_TURNS => Cause::TurnLimit,
            Some(next) => return self.seat = next,
        };
        self.end = Some(End::by_score(cause));
    }
}
