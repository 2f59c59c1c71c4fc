//! Totals over many moves: random games, and counts of the move tree.

use serde::Serialize;

use super::Position;
use crate::{Rng, Rules};

/// Random play seldom ends a patience, so a playout of one stops here.
const LONGEST_PATIENCE: usize = 200;

/// The totals of some random games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Playouts {
    /// Their total length.
    pub moves: u64,
    /// Each seat's first places, shared ones too. For a patience, the games solved.
    pub firsts: Vec<u64>,
}

pub(super) fn playouts(position: &Position, rules: &Rules, count: u64, rng: &mut Rng) -> Playouts {
    let limit = if rules.is_patience() { LONGEST_PATIENCE } else { usize::MAX };
    let mut totals = Playouts { moves: 0, firsts: vec![0; position.seats.len()] };
    for _ in 0..count {
        let mut game = *position;
        totals.moves += game.play_out(rules, rng, limit) as u64;
        for seat in game.outcome(rules).into_iter().flat_map(|outcome| outcome.firsts()) {
            totals.firsts[seat.index()] += 1;
        }
    }
    totals
}

pub(super) fn count_tree(position: &Position, rules: &Rules, depth: u32, positions: &mut u64) -> Option<u64> {
    if depth == 0 {
        return Some(1);
    }
    *positions = positions.checked_sub(1)?;
    if depth == 1 {
        return Some(position.count_moves(rules) as u64);
    }
    let mut nodes = Some(0);
    position.for_each_group(rules, |group| {
        for legal in group.moves() {
            let mut next = *position;
            next.play(rules, legal);
            nodes = nodes.and_then(|sum| Some(sum + count_tree(&next, rules, depth - 1, positions)?));
        }
    });
    nodes
}
