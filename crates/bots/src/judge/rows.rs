//! Rows and runs that are nearly complete.

use quadradomino_rules::{
    Cells, Facing, Line, Position, Rules, Seat, Seats,
    vocabulary::{Aspects, Condition, Directions, Effect, MoveRule, Shape, Whose},
};

use super::{POINT, terrain::wishes};

/// A row that wins.
#[derive(Clone, Copy)]
pub(super) struct Row {
    whose: Whose,
    length: u8,
    /// No tile ever leaves its cell or changes, so one that is in the way of a row stays there.
    are_blocks_final: bool,
}

impl Row {
    pub fn wanted_by(rules: &Rules) -> Option<Self> {
        let only_adds = |rule: &MoveRule| {
            let changes_tiles = rule.effects_change().intersects(Aspects::TILES | Aspects::ARROWS | Aspects::MARKS);
            !rule.action.has_source() && !changes_tiles
        };
        let are_blocks_final = rules.moves().iter().all(only_adds);
        Seats::up_to(rules.most_seats()).into_iter().flat_map(|seat| wishes(rules, seat)).find_map(|wish| match *wish {
            Condition::Shape(Some(whose), Shape::Row(length, Directions::ALL)) => {
                Some(Self { whose, length, are_blocks_final })
            }
            _ => None,
        })
    }

    fn tiles(self, rules: &Rules, position: &Position, seat: Seat) -> Cells {
        rules.tiles_on(position.board(), seat, self.whose)
    }

    /// The cells on which one more tile would complete the row.
    pub fn gaps(self, rules: &Rules, position: &Position, seat: Seat) -> Cells {
        gaps(self.tiles(rules, position, seat), self.length) & rules.area(seat)
    }

    pub fn promise(self, rules: &Rules, position: &Position, seat: Seat) -> i32 {
        let tiles = self.tiles(rules, position, seat);
        let open = rules.area(seat) - position.board().face_up();
        let starts_along = |line: Line| {
            let room = if self.are_blocks_final { line.runs(tiles | open, self.length) } else { Cells::ALL };
            gaps_along(line, tiles, self.length.saturating_sub(1)) & room
        };
        let starts = Line::ALL.into_iter().fold(Cells::EMPTY, |all, line| all | starts_along(line)) & open;
        let gaps = gaps(tiles, self.length) & open;
        POINT * gaps.len().min(4) as i32 + POINT / 12 * starts.len().min(12) as i32
    }
}

/// Runs of face-down tiles that each seat takes along a line of its own, so that they wait for their owner.
#[derive(Clone, Copy)]
pub(super) struct Lanes<'r> {
    lines: &'r [Line],
    length: u8,
}

impl<'r> Lanes<'r> {
    pub fn of(rules: &'r Rules) -> Option<Self> {
        rules.moves().iter().filter(|rule| !rule.lanes.is_empty()).find_map(|rule| {
            let length =
                rule.effects().find_map(|effect| if let Effect::TakeRuns(n) = effect { Some(n) } else { None })?;
            Some(Self { lines: &rule.lanes, length })
        })
    }

    /// In hundredths of a tile taken.
    pub fn promise(self, position: &Position, seat: Seat) -> i32 {
        let Some(&line) = self.lines.get(seat.index()) else { return 0 };
        let board = position.board();
        let waiting = line.runs(board.face_down(), self.length).len();
        let one_short = (gaps_along(line, board.face_down(), self.length) & board.face_up()).len();
        let filled = line.runs(board.occupied(), self.length);
        let groundwork = filled.len() + (filled & board.face_down()).len();
        (80 * waiting + 90 * one_short.min(3) + 12 * groundwork) as i32
    }
}

/// The cells outside `cells` that would join them into a run of `length` along some line.
pub(super) fn gaps(cells: Cells, length: u8) -> Cells {
    Line::ALL.into_iter().fold(Cells::EMPTY, |all, line| all | gaps_along(line, cells, length))
}

#[inline]
pub(super) fn gaps_along(line: Line, cells: Cells, length: u8) -> Cells {
    use Facing::{East, North, South, West};
    match line {
        Line::File => along(cells, length, |set| set.toward(North), |set| set.toward(South)),
        Line::Rank => along(cells, length, |set| set.toward(East), |set| set.toward(West)),
        Line::Rising => {
            along(cells, length, |set| set.toward(North).toward(East), |set| set.toward(South).toward(West))
        }
        Line::Falling => {
            along(cells, length, |set| set.toward(North).toward(West), |set| set.toward(South).toward(East))
        }
    }
}

#[inline]
fn along(cells: Cells, length: u8, on: impl Fn(Cells) -> Cells, back: impl Fn(Cells) -> Cells) -> Cells {
    // The last cells of stretches with no gap and with one, as the stretches grow to `length`.
    let mut whole = cells;
    let mut gapped = !cells;
    for _ in 1..length {
        (whole, gapped) = (on(whole) & cells, (on(gapped) & cells) | (on(whole) - cells));
    }
    (1..length).fold(gapped, |stretch, _| stretch | back(stretch)) - cells
}

#[cfg(test)]
mod tests {
    use quadradomino_rules::Rng;

    use super::*;

    #[test]
    fn a_gap_is_a_cell_that_completes_a_run() {
        let mut rng = Rng::new(1);
        for length in (2..=5).cycle().take(200) {
            let cells: Cells = Cells::ALL.into_iter().filter(|_| rng.below(3) == 0).collect();
            let completes =
                |&cell: &_| Line::ALL.iter().any(|line| line.runs(cells | Cells::from(cell), length).contains(cell));
            assert_eq!(gaps(cells, length), (!cells).into_iter().filter(completes).collect());
        }
    }
}
