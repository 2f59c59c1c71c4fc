//! What each plain condition of a goal still costs.

use quadradomino_rules::{
    Board, Cells, Facing, Position, Rules,
    vocabulary::{Action, Comparison, Condition, Directions, Quantity, Shape},
};

use super::{Cost, MOVE, count};
use crate::goal::PLAYER;

const CLASH: Cost = 280;
/// A clash with a tile that has to move anyway.
const PASSING_CLASH: Cost = 30;

/// The cost of bringing the nearest of `tiles` to `target`.
pub(super) fn approach(tiles: Cells, target: Cells) -> Cost {
    let nearby = std::iter::successors(Some(target), |&near| Some(near.widened())).take(10);
    nearby.take_while(|near| !near.intersects(tiles)).count() as Cost * MOVE / 2
}

#[inline]
pub(super) fn clashes(board: &Board, strays: Cells) -> Cost {
    let on_side = |side: Facing| {
        let clashing = board.clashing(side);
        let passing = strays | strays.toward(side.opposite());
        CLASH * count(clashing - passing) + PASSING_CLASH * count(clashing & passing)
    };
    on_side(Facing::North) + on_side(Facing::East)
}

#[inline]
pub(super) fn cost(rules: &Rules, position: &Position, condition: &Condition) -> Cost {
    let board = position.board();
    let score = || Cost::from(position.score(rules, PLAYER));
    match *condition {
        Condition::StockEmpty => 2 * MOVE * position.stock_size(0) as Cost,
        Condition::NothingToOpen => 2 * MOVE * count(board.face_down()),
        // A tile is in the hand because it was hard to lay.
        Condition::HAND_EMPTY => 2 * MOVE * position.hand(PLAYER).len() as Cost,
        Condition::NO_SCORE => MOVE * score(),
        Condition::Count(Quantity::Points, Comparison::AtLeast(target)) => MOVE * (Cost::from(target) - score()).max(0),
        Condition::GoalsTaken => {
            let left = rules.goal(PLAYER) - board.face_down();
            left.into_iter().map(|cell| 6 * MOVE + approach(board.face_up(), cell.into()) / 2).sum()
        }
        Condition::SomeTile(whose, ref on) => approach(rules.tiles_on(board, PLAYER, whose), on.of(PLAYER)),
        // The guide has its own measures of these.
        Condition::NO_CLASH | Condition::Shape(Some(_), Shape::Row(_, Directions::ALL)) => 0,
        Condition::Either(ref both) => cost(rules, position, &both[0]).min(cost(rules, position, &both[1])),
        Condition::Count(..)
        | Condition::Compare(..)
        | Condition::Shape(..)
        | Condition::Not(_)
        | Condition::NoMove => 2 * MOVE * position.shortfall(rules, condition, PLAYER) as Cost,
        _ => 0,
    }
}

/// Each tile must be fetched and then put somewhere.
pub(super) fn fewest_moves(rules: &Rules, position: &Position, condition: &Condition) -> usize {
    let lays_from_stock = || rules.moves().iter().any(|rule| rule.action == Action::LayFromStock);
    match *condition {
        Condition::StockEmpty if lays_from_stock() => position.stock_size(0),
        Condition::StockEmpty => 2 * position.stock_size(0),
        Condition::NothingToOpen => {
            let opening = rules.moves().iter().filter(|rule| rule.action == Action::Open);
            2 * opening.map(|rule| (rule.from.of(PLAYER) & position.board().face_down()).len()).max().unwrap_or(0)
        }
        Condition::HAND_EMPTY => position.hand(PLAYER).len(),
        _ => 0,
    }
}
