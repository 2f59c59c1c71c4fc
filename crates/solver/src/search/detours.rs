//! Takes needless moves out of a solution. The referee replays every change.

use std::collections::HashMap;

use quadradomino_rules::{Budget, Move, Position, Rules, Stopped};

use crate::goal::is_won;

const NODES_A_MOVE: u64 = 5;
/// Trying to spare each move takes time that grows with the square of the length.
const LONGEST_TO_THIN: usize = 400;

pub(super) fn after(rules: &Rules, position: &Position, written: Move) -> Option<Position> {
    position.find(rules, written).map(|legal| position.after(rules, legal))
}

/// `moves` is a solution whenever this returns, even early.
pub(super) fn cut(rules: &Rules, start: &Position, moves: &mut Vec<Move>, budget: &mut Budget) -> Result<(), Stopped> {
    if let Some(shorter) = with_short_cuts(rules, start, moves, budget)? {
        *moves = shorter;
    }
    let mut position = *start;
    let mut index = 0;
    while index < moves.len() && moves.len() <= LONGEST_TO_THIN {
        match without_first(rules, &position, &moves[index..], budget)? {
            Some(shorter) => drop(moves.splice(index.., shorter)),
            None => {
                position = after(rules, &position, moves[index]).unwrap_or(position);
                index += 1;
            }
        }
    }
    Ok(())
}

pub(super) fn wins(rules: &Rules, start: &Position, moves: &[Move], budget: &mut Budget) -> Result<bool, Stopped> {
    let mut position = *start;
    for &written in moves {
        budget.spend(NODES_A_MOVE)?;
        let Some(next) = after(rules, &position, written) else { return Ok(false) };
        position = next;
    }
    Ok(is_won(rules, &position))
}

/// From each position, makes the move that leads furthest along the solution.
fn with_short_cuts(
    rules: &Rules,
    start: &Position,
    moves: &[Move],
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Stopped> {
    let mut position = *start;
    let mut plies = HashMap::new();
    for (ply, &written) in (1..).zip(moves) {
        budget.spend(NODES_A_MOVE)?;
        position = after(rules, &position, written).unwrap_or(position);
        plies.insert(position.key(), ply);
    }
    let mut position = *start;
    let mut shorter = Vec::new();
    while shorter.len() < moves.len() && !position.has_ended() {
        let legal = position.legal_moves(rules);
        budget.spend(NODES_A_MOVE + legal.len() as u64)?;
        let ply = |next: &Position| if is_won(rules, next) { Some(&usize::MAX) } else { plies.get(&next.key()) };
        let Some(best) = legal.into_iter().max_by_key(|&legal| ply(&position.after(rules, legal))) else { break };
        position.play(rules, best);
        shorter.push(best.written());
    }
    Ok(is_won(rules, &position).then_some(shorter))
}

/// Tries to leave the first move out, or to make it and the same tile's next move into one, early or late.
fn without_first(
    rules: &Rules,
    start: &Position,
    moves: &[Move],
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Stopped> {
    let Some((&first, rest)) = moves.split_first().filter(|(first, _)| first.destination().is_some()) else {
        return Ok(None);
    };
    let attempts = match rest.iter().position(|later| later.source() == first.destination()) {
        None => vec![rest.to_vec()],
        Some(next) => {
            let between = &rest[..next];
            let later = &rest[next + 1..];
            let joined = joined(first, rest[next]);
            let both =
                [[joined.as_slice(), between, later], [between, joined.as_slice(), later], [between, &[], later]];
            both.map(|parts| parts.concat()).into()
        }
    };
    for attempt in attempts {
        if wins(rules, start, &attempt, budget)? {
            return Ok(Some(attempt));
        }
    }
    Ok(None)
}

fn joined(first: Move, second: Move) -> Option<Move> {
    let to = second.destination()?;
    let facing = second.facing().or(first.facing());
    Some(match first {
        Move::Lay { .. } => Move::Lay { to, facing: facing? },
        Move::LayFromHand { tile, .. } => Move::LayFromHand { tile, to, facing: facing? },
        _ => {
            let from = first.source()?;
            facing.map_or(Move::Shift { from, to }, |facing| Move::Transfer { from, to, facing })
        }
    })
}
