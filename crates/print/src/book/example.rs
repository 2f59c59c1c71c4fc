//! Finds a move worth drawing by playing seeded games, so an example is always one that the referee allows.

use quadradomino_rules::{Cell, Cells, Facing, LegalMove, Move, Piece, Position, Rng, Rules, Spot, vocabulary::Action};

const GAMES: u64 = 6;
const MOVES_A_GAME: usize = 40;
const TRIES_A_POSITION: usize = 16;

#[derive(Clone, Copy)]
pub struct Example {
    pub before: Position,
    pub after: Position,
    pub played: Move,
    pub action: Action,
}

impl Example {
    /// The best example met, if the ruleset has any move that touches the board.
    pub fn find(rules: &Rules) -> Option<Self> {
        let mut best: Option<(i32, Self)> = None;
        for seed in 1..=GAMES {
            let mut rng = Rng::new(seed);
            let mut position = rules.start(seed);
            for ply in 0..MOVES_A_GAME {
                let tries: Vec<LegalMove> =
                    (0..TRIES_A_POSITION).map_while(|_| position.random_move(rules, &mut rng)).collect();
                let Some(&played) = tries.first() else { break };
                for example in tries.into_iter().filter_map(|legal| Self::of(rules, &position, legal)) {
                    let merit = example.merit() - ply as i32 / 8;
                    if best.is_none_or(|(best, _)| merit > best) {
                        best = Some((merit, example));
                    }
                }
                position.play(rules, played);
            }
        }
        best.map(|(_, example)| example)
    }

    fn of(rules: &Rules, before: &Position, legal: LegalMove) -> Option<Self> {
        let (played, action) = (legal.written(), legal.rule(rules)?.action);
        let is_shown = action.lands() || matches!(action, Action::Exit | Action::Take | Action::TakePair);
        is_shown.then(|| Self { before: *before, after: before.after(rules, legal), played, action })
    }

    /// Where the tile comes down and how it then lies.
    pub fn landing(&self) -> Option<(Cell, Piece)> {
        let lifted = self.played.source().and_then(|from| self.before.board().piece(from));
        let tile = match self.played {
            Move::LayFromHand { tile, .. } => tile,
            Move::Lay { .. } => self.before.held()?,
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
        let (mut matches, mut clashes) = (Cells::EMPTY, Cells::EMPTY);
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

    pub fn turned_down(&self) -> Cells {
        self.after.board().face_down() & !self.before.board().face_down()
    }

    /// The smallest rectangle that shows all that the move touches.
    fn extent(&self) -> Cells {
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

    /// A good example has consequences, shows the kind of move, and is compact.
    fn merit(&self) -> i32 {
        let up_to = |cells: Cells, most: usize| cells.len().min(most) as i32;
        let extent = self.extent();
        let height = extent.first().map_or(0, |corner| (extent & Cells::file_of(corner)).len()) as i32;
        let width = extent.len() as i32 / height.max(1);
        let (from, to) = (self.played.source(), self.played.destination());
        let gone =
            |line: fn(Cell) -> u8| from.zip(to).map_or(0, |(from, to)| i32::from(line(to)) - i32::from(line(from)));
        let (east, north) = (gone(Cell::file), gone(Cell::rank));
        let kind = match self.action {
            // The picture shows only where a jump starts and stops, which tells the story of a single one.
            Action::Jump if (east.abs(), north.abs()) == (2, 2) => 16,
            Action::Jump => -30,
            Action::Slide | Action::Transfer | Action::Carry if east.abs().max(north.abs()) >= 2 => 8,
            Action::Lay => 24,
            Action::Exit | Action::Take | Action::TakePair => -20,
            _ => 0,
        };
        let (matches, clashes) = self.contacts();
        kind + 20 * up_to(self.removed(), 1)
            + 10 * up_to(self.turned_down(), 1)
            + 6 * up_to(matches, 2)
            + 3 * up_to(clashes, 1)
            + 4 * i32::from(self.before.seat().index() == 0 && north >= 0)
            - 9 * (height - 3).max(0)
            - 9 * (width - 5).max(0)
            - 10 * i32::from(self.after.has_ended())
    }
}

#[cfg(test)]
mod tests {
    use quadradomino_rules::builtin_names;

    use super::*;

    #[test]
    fn every_ruleset_has_an_example_that_the_referee_accepts_and_the_window_shows() {
        for name in builtin_names() {
            let rules = Rules::named(&name).unwrap();
            let example = Example::find(&rules).unwrap_or_else(|| panic!("{name} has no example"));
            let mut position = example.before;
            position.try_play(&rules, example.played).unwrap();
            let changed = |cell: &Cell| position.board().spot(*cell) != example.before.board().spot(*cell);
            assert!(Cells::ALL.into_iter().filter(changed).all(|cell| example.window().contains(cell)), "{name}");
            if let Some((to, piece)) = example.landing().filter(|(to, _)| position.board().face_up().contains(*to)) {
                assert_eq!(position.board().piece(to), Some(piece), "{name}");
            }
        }
    }
}
