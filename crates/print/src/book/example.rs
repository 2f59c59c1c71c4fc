//! One legal move, and what a picture of it must show.

use quadradomino_rules::{
    Cell, Cells, Facing, LegalMove, Move, Piece, Position, Rules, Spot,
    vocabulary::{Action, Effect, Relation, Verb},
};

#[derive(Clone, Copy)]
pub struct Example {
    pub before: Position,
    pub after: Position,
    pub played: Move,
    pub action: Action,
    turns_matches_down: bool,
}

impl Example {
    /// `None` for a move that does not touch the board.
    pub fn of(rules: &Rules, before: &Position, legal: LegalMove, after: &Position) -> Option<Self> {
        let rule = legal.rule(rules)?;
        let played = legal.written();
        let action = rule.action;
        let turns_matches_down =
            matches!(rule.then.first(), Some(Effect::Apply(Verb::TurnDown, it)) if it.relation == Relation::Matched);
        let is_shown = action.lands() || matches!(action, Action::Exit | Action::Take | Action::TakePair);
        is_shown.then_some(Self { before: *before, after: *after, played, action, turns_matches_down })
    }

    /// Where the tile comes down and how it then lies.
    pub fn landing(&self) -> Option<(Cell, Piece)> {
        let lifted = self.played.source().and_then(|from| self.before.board().piece(from));
        let tile = match self.played {
            Move::LayFromHand { tile, .. } => tile,
            Move::Lay { to, .. } => self.before.held().or_else(|| Some(self.after.board().piece(to)?.tile()))?,
            _ => lifted?.tile(),
        };
        let facing = self.played.facing().or(lifted.map(|piece| piece.facing()))?;
        Some((self.played.destination()?, Piece::new(tile, facing)))
    }

    /// The cell that the moving tile leaves.
    pub fn vacated(&self) -> Cells {
        self.played.source().into_iter().filter(|_| self.action.lands()).collect()
    }

    /// The landing's neighbours that match it, and those that clash.
    pub fn contacts(&self) -> (Cells, Cells) {
        let mut matches = Cells::EMPTY;
        let mut clashes = Cells::EMPTY;
        let Some((to, piece)) = self.landing() else { return (matches, clashes) };
        for side in Facing::ALL {
            let Some(cell) = to.neighbour(side).filter(|&cell| !self.vacated().contains(cell)) else { continue };
            if let Some(Spot::Face(other)) = self.before.board().spot(cell) {
                let kind = if other.shows(side.opposite()) == piece.shows(side) { &mut matches } else { &mut clashes };
                *kind |= cell.into();
            }
        }
        (matches, clashes)
    }

    pub fn removed(&self) -> Cells {
        let walked_off = self.played.source().filter(|_| self.action == Action::Exit);
        self.before.taken_by(self.played, &self.after) | Cells::from_iter(walked_off)
    }

    /// Includes a match that is turned face-down and then taken in a run.
    pub fn turned_down(&self) -> Cells {
        let matches = if self.turns_matches_down { self.contacts().0 } else { Cells::EMPTY };
        (self.after.board().face_down() - self.before.board().face_down()) | matches
    }

    /// The smallest rectangle that shows all that the move touches.
    pub fn extent(&self) -> Cells {
        let (matches, clashes) = self.contacts();
        let ends: Cells = self.played.source().into_iter().chain(self.played.destination()).collect();
        let cells = (ends | matches | clashes | self.removed() | self.turned_down()).into_iter();
        let corner = |pick: fn(u8, u8) -> u8| {
            Cell::new(cells.clone().map(Cell::file).reduce(pick)?, cells.clone().map(Cell::rank).reduce(pick)?)
        };
        corner(u8::min).zip(corner(u8::max)).map_or(Cells::EMPTY, |(one, other)| Cells::rectangle(one, other))
    }

    /// The part of the board to draw: the move, grown to five cells by three where it is smaller.
    pub fn window(&self) -> Cells {
        let mut window = self.extent();
        let corner = window.first().map_or(Cells::EMPTY, Cells::from);
        for (sides, line, least) in [
            ([Facing::East, Facing::West], Cells::rank_of as fn(_) -> _, 5),
            ([Facing::North, Facing::South], Cells::file_of, 3),
        ] {
            for side in sides.into_iter().cycle().take(2 * least) {
                if corner.first().is_some_and(|corner| (window & line(corner)).len() < least) {
                    window = window | window.toward(side);
                }
            }
        }
        window
    }
}
