//! Solves a jigsaw backwards: first a finished picture, then the moves that put each tile straight into it.

use quadradomino_rules::{
    Budget, Cell, Cells, LegalMove, Move, Position, Rng, Rules, Stopped,
    vocabulary::{Action, Condition},
};

use crate::{
    goal::{Goal, is_won},
    pieces::clashing,
    proof::{Packing, Picture, Plan},
};

/// A packing that goes wrong early takes long to find out, so it pays to start afresh.
const NODES_A_PACKING: u64 = 4_000;
const MOST_PACKINGS: u64 = 1 << 20;
const REPAIRS_COMPARED: usize = 4;
const FIXED_ATTEMPTS: usize = 8;

/// Tries pictures until one can be played. It gives up at once where that is not how the game is won.
pub(super) fn follow(
    rules: &Rules,
    start: &Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Stopped> {
    let places_freely = |action| matches!(action, Action::Lay | Action::LayFromHand | Action::Transfer | Action::Carry);
    if !rules.moves().iter().any(|rule| places_freely(rule.action)) {
        return Ok(None);
    }
    for picture in Goal::all(rules).filter_map(|goal| Picture::of(goal, start)) {
        let picture = picture.keeping(start, Cells::ALL);
        for attempt in (1..MOST_PACKINGS).take_while(|_| !picture.loose.is_empty()) {
            // Every second attempt is twice as long, every fourth four times, and so on.
            let nodes = NODES_A_PACKING << attempt.trailing_zeros();
            match budget.lend(nodes, |budget| Packing::new(&picture).solve(rng, budget))? {
                Some(Err(_)) => break,
                Some(Ok(plan)) => {
                    if let Some(moves) = play(rules, start, &plan, budget)? {
                        return Ok(Some(moves));
                    }
                }
                None => {}
            }
        }
    }
    Ok(None)
}

/// A finished picture that leaves as many tiles as it easily can where they are, if the goal is to mend clashes.
pub(super) fn repair(
    rules: &Rules,
    position: &Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Plan>, Stopped> {
    let Some(whole) = without_clashes(rules, position) else { return Ok(None) };
    let board = position.board();
    let mut cells: Vec<Cell> = (board.face_up() - clashing(board)).into_iter().collect();
    let mut best: Option<(usize, Plan)> = None;
    for _ in 0..REPAIRS_COMPARED {
        rng.shuffle(&mut cells);
        let mut picture = whole.clone();
        for &cell in &cells {
            let stricter = picture.clone().keeping(position, cell.into());
            if let Some(Ok(plan)) = budget.lend(NODES_A_PACKING, |budget| Packing::new(&stricter).solve(rng, budget))? {
                if best.as_ref().is_none_or(|(moved, _)| plan.len() < *moved) {
                    best = Some((plan.len(), [plan, stricter.settled.clone()].concat()));
                }
                picture = stricter;
            }
        }
    }
    Ok(best.map(|(_, plan)| plan))
}

/// The same finished picture wherever the tiles have got to, if the goal is to mend clashes.
pub(super) fn fixed(rules: &Rules, position: &Position, budget: &mut Budget) -> Result<Option<Plan>, Stopped> {
    let Some(whole) = without_clashes(rules, position) else { return Ok(None) };
    let mut rng = Rng::new(0);
    for _ in 0..FIXED_ATTEMPTS {
        if let Some(packed) = budget.lend(NODES_A_PACKING, |budget| Packing::new(&whole).solve(&mut rng, budget))? {
            return Ok(packed.ok());
        }
    }
    Ok(None)
}

fn without_clashes(rules: &Rules, position: &Position) -> Option<Picture> {
    Goal::all(rules).filter(|goal| goal.asks(&Condition::NO_CLASH)).find_map(|goal| Picture::of(goal, position))
}

fn play(rules: &Rules, start: &Position, plan: &Plan, budget: &mut Budget) -> Result<Option<Vec<Move>>, Stopped> {
    let mut position = *start;
    let mut moves = Vec::new();
    let mut done = Cells::EMPTY;
    while !position.has_ended() {
        budget.spend(10)?;
        let Some(legal) = next_move(rules, &position, plan, done) else { break };
        done |= legal.written().destination().into_iter().collect();
        position.play(rules, legal);
        moves.push(legal.written());
    }
    Ok(is_won(rules, &position).then_some(moves))
}

/// A move that puts a tile in its place, or else one that brings another tile into play.
fn next_move(rules: &Rules, position: &Position, plan: &Plan, done: Cells) -> Option<LegalMove> {
    let mut placing = None;
    let mut fetching = None;
    position.for_each_group(rules, |group| match group.piece() {
        Some(piece) => {
            let place = plan.iter().find(|(_, planned)| planned.tile() == piece.tile());
            if let Some(&(cell, _)) = place.filter(|(_, planned)| planned.sides() == piece.sides()) {
                placing = placing.or(group.only(Cells::from(cell) - done).moves().next());
            }
        }
        None if matches!(group.action(), Action::Draw | Action::Open | Action::Keep) => {
            fetching = fetching.or(group.moves().next());
        }
        None => {}
    });
    placing.or(fetching)
}
