//! What conditions and effects count.

use super::{Position, position::Turn};
use crate::{
    Board, Cell, Cells, Facing, Rules, Seat,
    kit::{Offset, between},
    vocabulary::{Action, Quantity, Relation, Selector, Whose},
};

impl Position {
    #[inline(never)]
    pub(super) fn count(&self, rules: &Rules, quantity: &Quantity, seat: Seat) -> u32 {
        let board = &self.board;
        let history = &self.history;
        let count = match *quantity {
            Quantity::Tiles(whose, ref on) => (rules.tiles_on(board, seat, whose) & on.of(seat)).len(),
            Quantity::FaceDown(ref on) => (board.face_down() & on.of(seat)).len(),
            Quantity::FreeCells(ref on) => ((on.of(seat) & rules.area(seat)) - board.occupied()).len(),
            Quantity::Clashes => board.clashing(Facing::North).len() + board.clashing(Facing::East).len(),
            Quantity::OpenNotches => {
                let free = rules.area(seat) - board.occupied();
                let facing =
                    |side| (1..=3).map(move |digit| usize::from(digit) * (board.asking(side, digit) & free).len());
                Facing::ALL.into_iter().flat_map(facing).sum()
            }
            Quantity::Hand => self.hand(seat).len(),
            Quantity::Stock => self.stock_size(rules.stock_of(seat)),
            Quantity::Points => return self.team_score(rules, seat),
            Quantity::Lead => {
                let rivals = (self.seats - rules.team(seat)).into_iter().map(|rival| self.merit(rules, rival));
                rivals.max().map_or(0, |best| (self.merit(rules, seat) - best).max(0) as usize)
            }
            Quantity::Turns => history.turns.into(),
            Quantity::Rounds => usize::from(history.turns) / self.seats.len(),
            Quantity::ExtraTurns => history.extra_turns.into(),
            Quantity::Taken => history.last.taken.into(),
            Quantity::Matches => history.last.matches.into(),
            Quantity::Selected(selector) => self.selected(rules, selector, seat).len(),
        };
        count as u32
    }

    /// The tiles that stand so to the one that the last move landed, if that is still there and face-up.
    #[inline(never)]
    pub(super) fn selected(&self, rules: &Rules, selector: Selector, seat: Seat) -> Cells {
        let board = &self.board;
        let last = self.history.last;
        let Some((cell, piece)) = last.landed_on().and_then(|cell| Some((cell, board.piece(cell)?))) else {
            return Cells::EMPTY;
        };
        let tiles = rules.tiles_on(board, seat, selector.whose) - cell.into();
        let beside = Board::beside(cell);
        tiles
            & match selector.relation {
                Relation::Matched => board.matches(piece, cell),
                Relation::Clashing => beside - board.matches(piece, cell),
                Relation::Touched => beside,
                Relation::Lower => board.lower(piece, cell),
                Relation::Chained => board.chain(cell.into(), tiles | cell.into()),
                Relation::Flanked => flanked(cell, tiles, rules.tiles_on(board, seat, Whose::Own)),
                Relation::Surrounded => beside - (rules.area(seat) - board.occupied()).neighbours(),
                Relation::Jumped => {
                    let rule = rules.moves().get(usize::from(last.rule).wrapping_sub(1));
                    let from = last.from.filter(|_| rule.is_some_and(|rule| rule.action == Action::Jump));
                    from.and_then(|from| between(from, cell)).into_iter().flatten().collect()
                }
            }
    }

    /// How many moves other than a pass `seat` would have, were it to move now.
    #[inline(never)]
    pub(super) fn mobility(&self, rules: &Rules, seat: Seat) -> u32 {
        let goes_on = seat == self.seat && self.held.is_some();
        let mut supposed = Self { seat, end: None, ..*self };
        if !goes_on {
            supposed.turn = Turn::default();
        }
        let mut moves = 0;
        supposed
            .for_each_group(rules, |group| moves += if group.action == Action::Pass { 0 } else { group.cells.len() });
        moves as u32
    }
}

/// The unbroken lines of `tiles` that lead from `cell` to one of `own`.
fn flanked(cell: Cell, tiles: Cells, own: Cells) -> Cells {
    Offset::KING.into_iter().fold(Cells::EMPTY, |all, step| {
        let mut line = Cells::EMPTY;
        let mut next = Cells::from(cell).shifted(step);
        while next.intersects(tiles - own) {
            (line, next) = (line | next, next.shifted(step));
        }
        if next.intersects(own) { all | line } else { all }
    })
}
