//! Visits every position that can be reached, depth first, a little at a time.

use std::collections::HashSet;

use quadradomino_rules::{Budget, LegalMove, Position, Rules, Stopped};

use super::{
    fingerprint::{arrows_are_idle, fingerprint},
    refute,
};
use crate::goal::is_won;

/// These keep the search under 150 MB. One that needs more is given up.
const MOST_POSITIONS: usize = 3_500_000;
const DEEPEST: usize = 20_000;
const MOST_WAITING: usize = 2_000_000;

const NODES_TO_REFUTE: u64 = 4_000;

pub(crate) enum Found {
    Win(Vec<LegalMove>),
    NoWin,
    TooMany,
}

struct Step {
    position: Position,
    reached_by: Option<LegalMove>,
    /// Where this position's moves begin among those waiting.
    first_move: usize,
}

pub(crate) struct Exhaustion<'r> {
    rules: &'r Rules,
    /// Among how many searches the memory is shared.
    sharers: usize,
    arrows_are_idle: bool,
    seen: HashSet<u128>,
    path: Vec<Step>,
    waiting: Vec<LegalMove>,
    /// Attempts to refute a position that may still fail before they become rare. Each success earns more.
    credit: u32,
}

impl<'r> Exhaustion<'r> {
    /// `start` is not won already.
    pub fn new(rules: &'r Rules, start: &Position, sharers: usize) -> Self {
        let arrows_are_idle = arrows_are_idle(rules);
        Self {
            rules,
            sharers,
            arrows_are_idle,
            seen: HashSet::from([fingerprint(rules, start, arrows_are_idle)]),
            path: vec![Step { position: *start, reached_by: None, first_move: 0 }],
            waiting: start.legal_moves(rules),
            credit: 32,
        }
    }

    /// Goes on from where the last call ran out of nodes.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Found, Stopped> {
        while let Some(step) = self.path.last() {
            budget.spend(2)?;
            let sizes =
                [(self.seen.len(), MOST_POSITIONS), (self.path.len(), DEEPEST), (self.waiting.len(), MOST_WAITING)];
            if sizes.iter().any(|&(size, most)| size * self.sharers > most) {
                return Ok(Found::TooMany);
            }
            let has_moves = self.waiting.len() > step.first_move;
            let Some(legal) = self.waiting.pop_if(|_| has_moves) else {
                self.path.pop();
                continue;
            };
            let position = step.position.after(self.rules, legal);
            if is_won(self.rules, &position) {
                return Ok(Found::Win(self.path.iter().filter_map(|step| step.reached_by).chain([legal]).collect()));
            }
            if !position.has_ended() && self.seen.insert(fingerprint(self.rules, &position, self.arrows_are_idle)) {
                self.enter(position, legal, budget)?;
            }
        }
        Ok(Found::NoWin)
    }

    /// A position that has been marked as seen is entered or refuted even if the nodes run out meanwhile.
    fn enter(&mut self, position: Position, legal: LegalMove, budget: &mut Budget) -> Result<(), Stopped> {
        let first_move = self.waiting.len();
        position.append_legal_moves(self.rules, &mut self.waiting);
        let has_choice = self.waiting.len() > first_move + 1;
        if has_choice && self.is_refuted(&position, budget) {
            self.waiting.truncate(first_move);
        } else {
            self.path.push(Step { position, reached_by: Some(legal), first_move });
        }
        budget.spend(5)
    }

    fn is_refuted(&mut self, position: &Position, budget: &mut Budget) -> bool {
        if self.credit == 0 && !self.seen.len().is_multiple_of(256) {
            return false;
        }
        let attempt = budget.lend(NODES_TO_REFUTE, |budget| refute(self.rules, position, budget));
        let is_refuted = matches!(attempt, Ok(Some(Some(_))));
        self.credit = if is_refuted { (self.credit + 16).min(256) } else { self.credit.saturating_sub(1) };
        is_refuted
    }
}
