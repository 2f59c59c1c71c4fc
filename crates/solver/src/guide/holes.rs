//! The empty cells of an area that has to be filled to the last cell without a clash.

use quadradomino_rules::{Board, Cells, Facing, Position, Rules, Tiles, vocabulary::Action};

use super::{Cost, count};
use crate::{
    goal::{Goal, off_board},
    pieces::{DIGITS, FACES, Faces, Pieces},
    proof::Picture,
};

const DEMAND: Cost = 28;
/// By the number of tiles that fit the hole.
const HOLE_BY_CHOICES: [Cost; 3] = [165, 70, 25];
const HOMELESS: Cost = 100;
const ODD_DIGIT: Cost = 300;

pub(super) struct Holes {
    faces: &'static Faces,
    area: Cells,
    /// Whether a tile on the board can be given another direction.
    turns: bool,
}

impl Holes {
    pub fn new(goal: Goal, start: &Position) -> Option<Self> {
        let area = Picture::of(goal, start)?.filled_area()?;
        let turns = goal.rules.moves().iter().any(|rule| matches!(rule.action, Action::Transfer | Action::Turn));
        Some(Self { faces: &FACES, area, turns })
    }

    /// Every side that a tile shows to a hole is a demand that some other tile will have to meet.
    #[inline]
    pub fn static_eval(&self, board: &Board) -> Cost {
        let holes = self.area - board.face_up();
        let placed = self.area & board.face_up();
        DEMAND * Facing::ALL.into_iter().map(|side| count(placed.toward(side) & holes)).sum::<Cost>()
    }

    /// Counts the holes that no tile fits and the tiles that fit no hole.
    pub fn study(&self, rules: &Rules, position: &Position) -> Cost {
        let board = position.board();
        let holes = self.area - board.face_up();
        let loose = self.loose(rules, position);
        let mut cost = 0;
        let mut housed = Tiles::EMPTY;
        for hole in holes {
            let fitting = self.faces.fitting_within(loose, board, hole, self.area).tiles();
            housed |= fitting;
            cost += HOLE_BY_CHOICES.get(fitting.len()).unwrap_or(&0);
        }
        // A tile that can be turned and still fits nowhere is in real trouble.
        let homeless = if self.turns { (loose.tiles() - housed).len() as Cost } else { 0 };
        cost + HOMELESS * homeless + ODD_DIGIT * self.odd_digits(board, holes, loose.tiles())
    }

    /// The pieces that are yet to be put into the area.
    fn loose(&self, rules: &Rules, position: &Position) -> Pieces {
        let board = position.board();
        let face_down: Tiles = board.face_down().into_iter().filter_map(|cell| position.face_down_tile(cell)).collect();
        let outside: Pieces = (board.face_up() - self.area).into_iter().filter_map(|cell| board.piece(cell)).collect();
        Pieces::of(off_board(rules, position) | face_down)
            | if self.turns { Pieces::of(outside.tiles()) } else { outside }
    }

    /// Once the holes are closed in, a digit that cannot pair off means that some tile at the edge has to change.
    fn odd_digits(&self, board: &Board, holes: Cells, tiles: Tiles) -> Cost {
        if !(holes.neighbours() - self.area).is_empty() || holes.intersects(Cells::PERIPHERY) {
            return 0;
        }
        let asked =
            |digit| Facing::ALL.into_iter().map(|side| (board.asking(side, digit) & holes).len()).sum::<usize>();
        DIGITS.into_iter().zip(self.faces.supply(tiles)).map(|(digit, has)| (asked(digit) + has) as Cost % 2).sum()
    }
}
