//! Goals that ask for so many tiles in a row.

use quadradomino_rules::{
    Board, Cell, Cells, Rules,
    vocabulary::{Condition, Directions, Shape, Whose},
};

use super::{Cost, MOVE, count};
use crate::goal::PLAYER;

pub(super) struct Row {
    /// The tiles that count, or `None` for those that point forward.
    whose: Option<Whose>,
    /// Every place where the row could be made.
    pub places: Vec<Cells>,
}

impl Row {
    pub fn new(rules: &Rules, condition: &Condition) -> Option<Self> {
        let (whose, length) = match *condition {
            Condition::Shape(Some(whose), Shape::Row(length, Directions::ALL)) => {
                (Some(whose).filter(|&whose| whose != Whose::PointingForward), length as i8)
            }
            _ => return None,
        };
        let place = |first: Cell, (east, north): (i8, i8)| {
            let cell =
                |n| Cell::new(first.file().wrapping_add_signed(n * east), first.rank().wrapping_add_signed(n * north));
            (0..length).map(cell).collect::<Option<Cells>>()
        };
        let places =
            Cells::ALL.into_iter().flat_map(|first| [(0, 1), (1, 0), (1, 1), (-1, 1)].map(|way| place(first, way)));
        let area = rules.moves().iter().fold(rules.area(PLAYER), |all, rule| all | rule.area.of(PLAYER));
        Some(Self { whose, places: places.flatten().filter(|&cells| (cells - area).is_empty()).collect() })
    }

    pub fn static_eval(&self, rules: &Rules, board: &Board) -> Cost {
        let good =
            self.whose.map_or(board.pointing(rules.forward(PLAYER)), |whose| rules.tiles_on(board, PLAYER, whose));
        let cost = |&cells: &Cells| 2 * MOVE * count(cells - good) + MOVE * count((cells - good) & board.occupied());
        self.places.iter().map(cost).min().unwrap_or(0)
    }
}
