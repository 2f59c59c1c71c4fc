//! Playing many moves quickly: random games and counts of the move tree.

use serde::Serialize;

use super::Position;
use crate::{Rng, Rules};

/// Random play seldom ends a patience, so a playout of one stops here.
const LONGEST_PATIENCE: usize = 200;

/// The totals of some random games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Playouts {
    /// Their total length.
    pub moves: u64,
    /// Each seat's first places, shared ones too. For a patience, the games solved.
    pub firsts: Vec<u64>,
}

impl Position {
    /// Plays random moves until the game ends or `limit` have been played, and says how many were.
    pub fn play_out(&mut self, rules: &Rules, rng: &mut Rng, limit: usize) -> usize {
        for played in 0..limit {
            match self.random_move(rules, rng) {
                Some(legal) => self.play(rules, legal),
                None => return played,
            }
        }
        limit
    }

    /// Plays `count` random games from here. A patience stops after 200 moves.
    pub fn playouts(&self, rules: &Rules, count: u64, rng: &mut Rng) -> Playouts {
        let limit = if rules.is_patience() { LONGEST_PATIENCE } else { usize::MAX };
        let mut totals = Playouts { moves: 0, firsts: vec![0; self.seats.len()] };
        for _ in 0..count {
            let mut position = *self;
            totals.moves += position.play_out(rules, rng, limit) as u64;
            for seat in position.outcome(rules).into_iter().flat_map(|outcome| outcome.firsts()) {
                totals.firsts[seat.index()] += 1;
            }
        }
        totals
    }

    /// The number of sequences of exactly `depth` legal moves from here.
    pub fn perft(&self, rules: &Rules, depth: u32) -> u64 {
        self.perft_within(rules, depth, u64::MAX).unwrap_or(u64::MAX)
    }

    /// As [`Position::perft`], or `None` if that takes generating moves in more than `positions` positions.
    pub fn perft_within(&self, rules: &Rules, depth: u32, mut positions: u64) -> Option<u64> {
        self.count_tree(rules, depth, &mut positions)
    }

    fn count_tree(&self, rules: &Rules, depth: u32, positions: &mut u64) -> Option<u64> {
        if depth == 0 {
            return Some(1);
        }
        *positions = positions.checked_sub(1)?;
        if depth == 1 {
            return Some(self.count_moves(rules) as u64);
        }
        let mut nodes = Some(0);
        self.for_each_group(rules, |group| {
            for legal in group.moves() {
                let mut next = *self;
                next.play(rules, legal);
                nodes = nodes.and_then(|sum| Some(sum + next.count_tree(rules, depth - 1, positions)?));
            }
        });
        nodes
    }
}
