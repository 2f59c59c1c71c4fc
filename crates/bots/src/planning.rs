//! Best-first search for a patience, as far as the next secret.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use quadradomino_rules::{LegalMove, Position, Seat};

use crate::{
    judge::POINT,
    search::{Findings, Task},
};

/// These keep memory under 100 MB however long the search.
const MOST_OPENED: usize = 50_000;
const MOST_REACHED: usize = 1_000_000;
/// What each move of a plan costs, so that the shorter of two equal plans wins and a replanned one gets shorter.
const MOVE_COST: i32 = POINT / 16;

/// A position whose moves have been listed.
struct Opened {
    position: Position,
    /// The index of the root move that leads here.
    first: Option<usize>,
    moves: i32,
}

pub(crate) fn search(task: &Task) -> Findings {
    let (judge, rules, mut budget) = (task.judge, task.judge.rules, task.budget.clone());
    let mut opened = vec![Opened { position: *task.root, first: None, moves: 0 }];
    let mut seen = HashSet::from([task.root.key()]);
    let (mut reached, mut frontier) = (Vec::<(usize, usize, LegalMove)>::new(), BinaryHeap::new());
    let mut best = (i32::MIN, 0, judge.chances(task.root));
    let mut moves = task.moves.to_vec();
    loop {
        let (parent, node) = (opened.len() - 1, &opened[opened.len() - 1]);
        for (index, &legal) in moves.iter().enumerate().filter(|&(_, &legal)| !legal.written().reveals()) {
            let next = node.position.after(rules, legal);
            budget.spend(3);
            if budget.is_spent() {
                break;
            }
            if !seen.insert(next.key()) {
                continue;
            }
            let first = node.first.unwrap_or(index);
            if next.has_ended() && next.standings(rules).solved() == Some(true) {
                return findings(task, first, 1.0);
            }
            frontier.push((judge.worth(&next, Seat::FIRST) - MOVE_COST * node.moves, Reverse(reached.len())));
            reached.push((parent, first, legal));
        }
        let has_room = opened.len() < MOST_OPENED && reached.len() < MOST_REACHED;
        let Some((worth, Reverse(index))) = frontier.pop() else { break };
        let (parent, first, legal) = reached[index];
        let position = opened[parent].position.after(rules, legal);
        moves.clear();
        position.append_legal_moves(rules, &mut moves);
        budget.spend_on_listing(64 + moves.len());
        // A dead end is worth reaching only when nothing else is left.
        let worth = worth - if moves.is_empty() { 100 * POINT } else { 0 };
        if worth > best.0 {
            best = (worth, first, judge.chances(&position));
        }
        if !has_room || budget.is_spent() {
            break;
        }
        opened.push(Opened { position, first: Some(first), moves: opened[parent].moves + 1 });
    }
    findings(task, best.1, best.2[0])
}

fn findings(task: &Task, first: usize, nearness: f32) -> Findings {
    let mut moves = task.moves.to_vec();
    moves[..=first].rotate_right(1);
    Findings { moves, chances: [nearness; Seat::MAX] }
}
