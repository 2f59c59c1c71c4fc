//! Plays a few turns on, each seat taking the best of a handful of moves.

use quadradomino_rules::{LegalMove, MoveGroup, Position, Rng, vocabulary::Action};

use crate::{
    budget::Budget,
    judge::{Chances, Judge},
    search::Task,
};

/// A turn of a patience can go on for ever.
const MOST_MOVES: usize = 120;

pub(super) struct Roller<'a> {
    judge: &'a Judge<'a>,
    root: &'a Position,
    pub budget: &'a mut Budget,
    /// How many turns are played before the position is judged.
    turns: usize,
    groups: Vec<(MoveGroup, usize)>,
}

impl<'a> Roller<'a> {
    pub fn new(task: &Task<'a>, budget: &'a mut Budget) -> Self {
        let Task { judge, root, .. } = *task;
        let turns = if judge.rules.is_patience() { 8 } else { 2 * root.playing().len() as i32 + 0 };
        Self { judge, root, budget, turns: turns as usize, groups: Vec::new() }
    }

    pub fn guess(&mut self, rng: &mut Rng) -> Position {
        self.budget.spend(10);
        self.root.redealt(self.judge.rules, rng)
    }

    /// The chances some turns after `first`.
    pub fn play_on(&mut self, guess: &Position, first: LegalMove, seed: u64) -> Chances {
        let (rules, mut turns) = (self.judge.rules, 0);
        let mut position = guess.after(rules, first);
        for step in 0..MOST_MOVES {
            turns += usize::from(!position.is_mid_turn());
            // A fresh generator for each step keeps the rollouts of rival moves alike for as long as can be.
            let rng = &mut Rng::new(seed.wrapping_add(step as u64));
            if turns >= self.turns || !self.step(&mut position, rng) {
                break;
            }
        }
        self.budget.spend(2);
        self.judge.chances(&position)
    }

    /// Makes one move, if there is one.
    fn step(&mut self, position: &mut Position, rng: &mut Rng) -> bool {
        let (judge, seat) = (self.judge, position.seat());
        let (mut total, mut loudest) = (0, None);
        let mut shedding = None;
        self.groups.clear();
        judge.for_each_group(position, |group, targets| {
            total += group.cells().len();
            self.groups.push((group, total));
            let loud = group.only(targets.cells);
            for (cell, legal) in loud.cells().into_iter().zip(loud.moves()) {
                let gain = targets.gain(position, &group, cell) * 16 + rng.below(16) as i32;
                if loudest.is_none_or(|(most, _)| gain > most) {
                    loudest = Some((gain, legal));
                }
            }
            if matches!(group.action(), Action::Lay | Action::LayFromHand) {
                shedding = shedding.or(group.moves().next());
            }
        });
        self.budget.spend(2 + self.groups.len() as u64 / 4);
        if total == 0 {
            return false;
        }
        let is_blind = self.groups.iter().all(|(group, _)| matches!(group.action(), Action::Draw | Action::Open));
        let looks = if is_blind { 1 } else { total.min(if judge.rules.is_patience() { 12 } else { 3 } as usize) };
        let start = rng.below(total);
        let spread = (0..looks).filter_map(|look| self.nth((start + look * total / looks) % total));
        let mut choices = loudest
            .map(|(_, legal)| legal)
            .into_iter()
            .chain(shedding.filter(|_| judge.rules.is_patience()))
            .chain(spread)
            .peekable();
        let Some(first) = choices.next() else { return false };
        let chosen = match choices.peek() {
            None => Some(first),
            _ => std::iter::once(first).chain(choices).min_by_key(|&legal| -judge.glance(position, legal, seat)),
        };
        self.budget.spend(if looks > 1 { looks as u64 } else { 0 });
        position.play(judge.rules, chosen.unwrap_or(first));
        true
    }

    fn nth(&self, index: usize) -> Option<LegalMove> {
        let (group, end) = self.groups.get(self.groups.partition_point(|&(_, end)| end <= index))?;
        group.moves().nth(end - 1 - index)
    }
}
