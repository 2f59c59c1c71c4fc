//! Where tiles leave only in pairs, each that must go needs a partner of its own.

use petgraph::{algo::maximum_matching, graph::UnGraph};
use quadradomino_rules::{
    Cell, Cells, Facing, Piece, Position,
    vocabulary::{Action, Aspects, MoveRule, Pairing},
};

use crate::goal::{Goal, PLAYER};

type Placed = (Cell, Piece);

/// With `can_move`, tiles may yet be brought together and turned any way.
fn could_pair(pairing: Pairing, (cell, one): Placed, (other_cell, other): Placed, can_move: bool) -> bool {
    let is_turned_alike = |facing| Piece::new(other.tile(), facing).sides() == one.sides();
    let meets =
        |side: Facing| cell.neighbour(side) == Some(other_cell) && one.shows(side) == other.shows(side.opposite());
    match pairing {
        Pairing::SameColour => one.tile().group() == other.tile().group(),
        Pairing::SameTotal => one.sides().iter().sum::<u8>() == other.sides().iter().sum::<u8>(),
        Pairing::SameDigits => Facing::ALL.into_iter().any(is_turned_alike),
        Pairing::Touching | Pairing::LikeSide if can_move => {
            one.sides().iter().any(|digit| other.sides().contains(digit))
        }
        Pairing::Touching => Facing::ALL.into_iter().any(meets),
        Pairing::LikeSide => Facing::ALL.into_iter().any(|side| one.shows(side) == other.shows(side)),
    }
}

/// Whether the tiles that `goal` wants gone can never all be paired. `None` if the rules have other ways to lose a tile.
pub(super) fn is_unpairable(goal: Goal, position: &Position) -> Option<bool> {
    let rules = goal.usable_rules(position);
    let board = position.board();
    let (pairings, others): (Vec<&MoveRule>, Vec<_>) = rules.iter().partition(|rule| rule.action == Action::TakePair);
    let only_moves = |rule: &&MoveRule| rule.action.lands() && rule.action.has_source();
    let is_harmless = |rule: &&MoveRule| (Aspects::SCORE | Aspects::TURN).contains(rule.effects_change());
    if pairings.is_empty() || !others.iter().all(only_moves) || !rules.iter().all(is_harmless) {
        return None;
    }
    let can_move = !others.is_empty();
    let must_go = |&(cell, piece): &Placed| {
        // Where arrows show owners, a tile can stop being what the goal bans.
        let is_banned = |whose| goal.rules.tiles(PLAYER, whose).contains(piece.tile());
        goal.bans()
            .any(|(whose, cells)| is_banned(whose) && if can_move { cells == Cells::ALL } else { cells.contains(cell) })
    };
    let tiles: Vec<Placed> = board.face_up().into_iter().filter_map(|cell| Some((cell, board.piece(cell)?))).collect();
    let may_stay: Vec<bool> = tiles.iter().map(|tile| !must_go(tile)).collect();

    // Tiles that may stay can pair off with each other, and with one spare if the number is odd.
    let size = tiles.len().next_multiple_of(2);
    let mut graph = UnGraph::<(), ()>::default();
    let nodes: Vec<_> = (0..size).map(|_| graph.add_node(())).collect();
    for (one, other) in (0..size).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let both_stay = [one, other].iter().all(|&index| may_stay.get(index).is_none_or(|&stays| stays));
        let is_pair = |rule: &&MoveRule| one < tiles.len() && could_pair(rule.pair, tiles[one], tiles[other], can_move);
        if both_stay || pairings.iter().any(is_pair) {
            graph.add_edge(nodes[one], nodes[other], ());
        }
    }
    Some(!maximum_matching(&graph).is_perfect())
}
