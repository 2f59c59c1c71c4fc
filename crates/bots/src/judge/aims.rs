//! Conditions of endings that are judged by the referee's own measure of how far off they are.

use quadradomino_rules::{
    Cells, Facing, Group, Position, Rules, Seat,
    vocabulary::{Aspects, Comparison, Condition, Directions, Fate, Quantity, Shape, Whose},
};

use super::{POINT, rows};

/// Being further than this from losing is no better.
const SAFE_DISTANCE: u32 = 6;
const FARTHEST: u32 = 60;

/// What one seat wants to bring about, and what it wants to avoid.
pub(super) struct Aims<'r> {
    wanted: Vec<&'r Condition>,
    feared: Vec<&'r Condition>,
}

impl<'r> Aims<'r> {
    pub fn of(rules: &'r Rules, seat: Seat) -> Self {
        // The terrain and the rows know better what to make of the rest, and time passes whatever is played.
        let is_measured = |condition: &&Condition| match condition {
            Condition::Count(Quantity::Points, Comparison::AtLeast(_)) => false,
            &&Condition::NO_SCORE | &&Condition::NO_CLASH | &&Condition::HAND_EMPTY => false,
            Condition::Shape(Some(_), Shape::Row(_, Directions::ALL)) => false,
            Condition::Count(..) | Condition::Compare(..) | Condition::Either(_) => {
                !condition.reads().intersects(Aspects::TURN_COUNT | Aspects::LAST_MOVE)
            }
            other => matches!(other, Condition::Shape(..) | Condition::NoMove),
        };
        let conditions = |test: &dyn Fn(Fate) -> bool| {
            let endings = rules.endings().iter().filter(|ending| test(ending.result) && ending.is_for(seat));
            endings.flat_map(|ending| &ending.when).filter(is_measured).collect()
        };
        Self {
            wanted: conditions(&Fate::is_success),
            feared: conditions(&|fate| !fate.is_success() && (fate != Fate::Ends || !rules.has_rivals())),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.wanted.is_empty() && self.feared.is_empty()
    }

    /// How much is wrong with the position, from 0 up.
    #[inline]
    pub fn cost(&self, rules: &Rules, position: &Position, seat: Seat) -> i32 {
        if self.is_empty() {
            return 0;
        }
        let shortfall = |condition: &&Condition| position.shortfall(rules, condition, seat);
        let to_do: u32 = self.wanted.iter().map(|wish| shortfall(wish).min(FARTHEST)).sum();
        let danger: u32 = self.feared.iter().map(|fear| SAFE_DISTANCE.saturating_sub(shortfall(fear))).sum();
        POINT * to_do as i32 + POINT / 3 * danger as i32
    }

    /// For a tile of each colour, the cells on which it would complete a square or a row that is wanted.
    #[inline]
    pub fn finishing_cells(&self, rules: &Rules, position: &Position, seat: Seat) -> [Cells; 4] {
        let mut cells = [Cells::EMPTY; 4];
        for wish in &self.wanted {
            let Condition::Shape(whose, shape) = wish else { continue };
            for group in Group::ALL {
                let tiles = rules.tiles_on(position.board(), seat, whose.unwrap_or(Whose::COLOURS[group.index()]));
                cells[group.index()] |= match *shape {
                    Shape::Row(length, _) => rows::gaps(tiles, length),
                    Shape::Square => fourth_corners(tiles),
                    _ => Cells::EMPTY,
                } - position.board().occupied();
            }
        }
        cells
    }
}

fn fourth_corners(tiles: Cells) -> Cells {
    Facing::ALL.into_iter().fold(Cells::EMPTY, |all, side| {
        let across = tiles.toward(side.turned(1));
        all | (tiles.toward(side) & across & across.toward(side))
    })
}
