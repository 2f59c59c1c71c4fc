//! Plays on from a guess at the secrets until the position can be judged.

use quadradomino_rules::{Budget, Clues, LegalMove, MoveGroup, Position, Rng, Rules, vocabulary::Best};

use crate::{
    chances::Chances,
    judge::{Judge, stocked},
    search::Task,
};

/// Extra turns can go on for ever.
const MOST_MOVES: usize = 160;

pub(super) struct RolloutPolicy<'a, 'host> {
    pub judge: &'a Judge<'a>,
    root: &'a Position,
    clues: &'a Clues,
    pub budget: &'a mut Budget<'host>,
    /// How many turns are played with some care, and how many moves are compared for each choice.
    turns: usize,
    looks: usize,
    /// The present position's groups of moves, each with the number of moves up to its end.
    groups: Vec<(MoveGroup, usize)>,
}

impl<'a, 'host> RolloutPolicy<'a, 'host> {
    pub fn new(task: &Task<'a>, budget: &'a mut Budget<'host>) -> Self {
        let Task { judge, root, clues, .. } = *task;
        // Points take some building up to, whereas a penalty is nearly all the doing of the turn before.
        let has_points = judge.rules.scoring().is_some_and(|scoring| scoring.best == Best::Most);
        let rounds = if has_points || judge.hands_mislead() || !judge.rules.has_rivals() { 2 } else { 1 };
        let (turns, looks) = match () {
            // Whether a hand can be played out shows only at the end.
            () if judge.rules.has_secret_hands() && !has_points => (MOST_MOVES, 1),
            () => (rounds * root.playing().len(), 3),
        };
        Self { judge, root, clues, budget, turns, looks, groups: Vec::new() }
    }

    pub fn guess(&mut self, rng: &mut Rng) -> Position {
        self.budget.count(10);
        self.root.redealt_by(self.judge.rules, self.clues, rng)
    }

    /// The chances some turns on.
    pub fn play_on(&mut self, mut position: Position, seed: u64) -> Chances {
        let rules = self.judge.rules;
        let mut turns = 0;
        for step in 0..MOST_MOVES {
            // A fresh generator for each step keeps the rollouts of rival moves alike for as long as can be.
            let rng = &mut Rng::new(seed.wrapping_add(step as u64));
            let chosen = if self.judge.hands_mislead() && !self.judge.has_aims && tiles_to_show(rules, &position) > 0 {
                position.random_move(rules, rng)
            } else {
                turns += usize::from(!position.is_mid_turn());
                if turns < self.turns { self.best_of_a_few(&position, rng) } else { None }
            };
            self.budget.count(1);
            let Some(chosen) = chosen else { break };
            position.play(rules, chosen);
        }
        self.judge.chances(&position)
    }

    /// The best at a glance of the move that takes most and a few others at random.
    fn best_of_a_few(&mut self, position: &Position, rng: &mut Rng) -> Option<LegalMove> {
        let mut total = 0;
        let mut loudest = None;
        self.groups.clear();
        self.judge.for_each_group(position, |group, targets| {
            total += group.cells().len();
            self.groups.push((group, total));
            let loud = group.only(targets.cells);
            for (cell, legal) in loud.cells().into_iter().zip(loud.moves()) {
                let gain = targets.gain(position, &group, cell) * 16 + rng.below(16) as i32;
                loudest = loudest.filter(|&(most, _)| most >= gain).or(Some((gain, legal)));
            }
        });
        if total <= 1 {
            return self.nth(0);
        }
        if self.looks == 1 {
            return self.nth(rng.below(total));
        }
        let looks = self.looks.min(total);
        let start = rng.below(total);
        self.budget.count((1 + looks + self.groups.len() / 4) as u64);
        let others = (0..looks).filter_map(|look| self.nth((start + look * total / looks) % total));
        let choices = loudest.map(|(_, legal)| legal).into_iter().chain(others);
        choices.min_by_key(|&legal| -self.judge.static_eval(position, legal))
    }

    fn nth(&self, index: usize) -> Option<LegalMove> {
        let (group, end) = self.groups.get(self.groups.partition_point(|&(_, end)| end <= index))?;
        group.moves().nth(end - 1 - index)
    }
}

pub(super) fn tiles_to_show(rules: &Rules, position: &Position) -> usize {
    position.board().face_down().len() + stocked(rules, position)
}
