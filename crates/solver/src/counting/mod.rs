//! How many different finished boards a position can lead to.

mod tilings;

use std::collections::HashSet;

use quadradomino_rules::{Budget, Cell, Position, Rules, Spot, Stopped};
use serde::Serialize;

use self::tilings::Tilings;
use crate::{
    goal::is_won,
    pieces::plainest,
    proof::{Exhaustion, Found},
};

/// More finished boards than this would not fit in memory.
const MOST_REMEMBERED: usize = 1_000_000;

/// The finished boards that were found. Turnings of a tile that show the same digits count as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Census {
    /// How many differ.
    pub boards: u64,
    /// There are no others.
    pub complete: bool,
    /// Where tiles are only laid: how many were tried on a cell while no tile and no cell had a single choice.
    #[serde(skip)]
    pub guesses: u64,
}

pub(crate) fn census(rules: &Rules, position: &Position, most: u64, budget: &mut Budget) -> Census {
    let mut census = Census::default();
    let is_complete = match Tilings::of(rules, position) {
        _ if position.has_ended() => {
            return Census { boards: is_won(rules, position).into(), complete: true, guesses: 0 };
        }
        Some(tilings) => tilings.count(&mut census, most, budget),
        None => visit_all(rules, position, &mut census, most, budget),
    };
    Census { complete: is_complete.unwrap_or(false), ..census }
}

fn visit_all(
    rules: &Rules,
    start: &Position,
    census: &mut Census,
    most: u64,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    let mut search = Exhaustion::new(rules, start, 1);
    let mut boards = HashSet::new();
    while census.boards < most && boards.len() < MOST_REMEMBERED {
        let moves = match search.resume(budget)? {
            Found::Win(moves) => moves,
            ended => return Ok(matches!(ended, Found::NoWin)),
        };
        let end = moves.iter().fold(*start, |position, &legal| position.after(rules, legal));
        boards.insert(looks(&end));
        census.boards = boards.len() as u64;
        budget.spend(moves.len() as u64)?;
    }
    Ok(false)
}

/// Two bytes a cell: whether and how its tile lies, with what on it, and which it is.
fn looks(position: &Position) -> [[u8; 2]; Cell::COUNT] {
    let mut looks = [[0; 2]; Cell::COUNT];
    let marks = position.board().marks();
    for (cell, spot) in position.board().spots() {
        let on_top = u8::from(marks.crowned().contains(cell)) << 2 | u8::from(marks.claimed().contains(cell)) << 3;
        looks[cell.index()] = match spot {
            Spot::Face(piece) => [1 | on_top, plainest(piece).index() as u8],
            Spot::Back(group) => [2, group.index() as u8],
        };
    }
    looks
}
