//! Makes a move and carries out what follows from it.

use super::{LegalMove, Position};
use crate::{
    Cause, Cell, Cells, Facing, Line, Move, Piece, Refusal, Rules, Tile,
    vocabulary::{Action, Count, Effect, MoveRule, Whose},
};

/// The tile that a move handled.
#[derive(Clone, Copy)]
enum Handled {
    Nothing,
    Landed(Cell, Piece),
    Taken(Tile),
}

impl Position {
    /// Plays a move if it is legal, and otherwise says why not and changes nothing.
    pub fn try_play(&mut self, rules: &Rules, written: Move) -> Result<LegalMove, Refusal> {
        let legal = self.check(rules, written)?;
        self.play(rules, legal);
        Ok(legal)
    }

    /// The position after a move that this position gave.
    #[inline]
    #[must_use]
    pub fn after(&self, rules: &Rules, legal: LegalMove) -> Self {
        let mut next = *self;
        next.play(rules, legal);
        next
    }

    /// The cells whose tiles were captured, taken or cleared by the move `written`, which led from here to `after`.
    /// That may include the tile that the move put down, but not one that it only opened or walked off the board.
    pub fn taken_by(&self, written: Move, after: &Self) -> Cells {
        let lifted = written.source().filter(|_| !matches!(written, Move::Take(_) | Move::TakePair(..)));
        let standing = (self.board.occupied() - Cells::from_iter(lifted)) | Cells::from_iter(written.destination());
        standing - after.board.occupied()
    }

    /// Plays a move that this position gave, without checking it again. Any other leaves the position meaningless.
    #[inline]
    pub fn play(&mut self, rules: &Rules, legal: LegalMove) {
        let rule = legal.rule(rules);
        let handled = self.handle_tile(rules, legal.written);
        if let Some(rule) = rule {
            for &effect in &rule.then {
                self.carry_out(rules, rule, effect, handled);
            }
            if !rule.on_goal.is_empty()
                && let Handled::Landed(cell, _) = handled
                && rules.goal(self.seat).contains(cell)
            {
                rule.on_goal.iter().for_each(|&effect| self.carry_out(rules, rule, effect, handled));
            }
        }
        self.settle(rules, legal.written, rule.and_then(|rule| rule.followed_by));
    }

    #[inline(always)]
    fn handle_tile(&mut self, rules: &Rules, written: Move) -> Handled {
        self.turn.progress |= !matches!(written, Move::Shift { .. } | Move::Transfer { .. } | Move::Pass);
        let (cell, piece) = match written {
            Move::Shift { from, to } => (to, self.board.lift(from)),
            Move::Transfer { from, to, facing } => (to, Piece::new(self.board.lift(from).tile(), facing)),
            Move::Lay { to, facing } => (to, Piece::new(self.held.take().unwrap_or(Tile::FIRST), facing)),
            Move::LayFromHand { tile, to, facing } => {
                self.hands[self.seat.index()] -= tile.into();
                (to, Piece::new(tile, facing))
            }
            _ => return self.handle_without_landing(rules, written),
        };
        self.board.put(cell, piece);
        Handled::Landed(cell, piece)
    }

    #[inline]
    fn handle_without_landing(&mut self, rules: &Rules, written: Move) -> Handled {
        match written {
            Move::Draw => {
                let tile = self.stocks.draw(Self::stock_of(rules, self.seat));
                self.hold(tile);
            }
            Move::Open(cell) => {
                let tile = self.board.lift(cell).tile();
                self.hold(Some(tile));
            }
            Move::Keep => self.hands[self.seat.index()] |= self.held.take().into_iter().collect(),
            Move::Exit(cell) => {
                self.board.lift(cell);
                self.earn(rules, Count::Exits, 1);
            }
            Move::Take(cell) => {
                self.earn(rules, Count::Taken, 1);
                return Handled::Taken(self.board.lift(cell).tile());
            }
            Move::TakePair(first, second) => self.take(rules, Cells::from(first) | second.into()),
            // A pass while holding a tile, which house rules can force, drops it too.
            _ => self.held = None,
        }
        Handled::Nothing
    }

    #[inline]
    fn hold(&mut self, tile: Option<Tile>) {
        self.held = tile;
        self.seen |= tile.into_iter().collect();
    }

    #[inline]
    fn carry_out(&mut self, rules: &Rules, rule: &MoveRule, effect: Effect, handled: Handled) {
        let seat = self.seat;
        match (effect, handled) {
            (Effect::Capture(whose), Handled::Landed(cell, piece)) => {
                let prey = rules.tiles_on(&self.board, seat, whose);
                if prey.intersects(crate::Board::beside(cell)) {
                    self.take(rules, prey & self.board.matches(piece, cell));
                }
            }
            (Effect::CaptureLower, Handled::Landed(cell, piece)) => {
                let is_lower = |side: Facing| (1..piece.shows(side)).any(|d| self.board.asking(side, d).contains(cell));
                let lower =
                    Facing::ALL.into_iter().filter(|&side| is_lower(side)).filter_map(|side| cell.neighbour(side));
                self.take(rules, lower.collect::<Cells>() & rules.tiles_on(&self.board, seat, Whose::Enemy));
            }
            (Effect::TurnMatchesDown, Handled::Landed(cell, piece)) => self.turn_down(self.board.matches(piece, cell)),
            (Effect::TurnDown, Handled::Landed(cell, _)) => self.turn_down(self.board.face_up() & cell.into()),
            (Effect::ScoreDigits, Handled::Landed(cell, piece)) => {
                let matched = Facing::ALL.into_iter().filter(|&s| self.board.asking(s, piece.shows(s)).contains(cell));
                let notches = matched.map(|side| u16::from(piece.shows(side))).sum();
                self.earn(rules, Count::Points, notches);
            }
            (Effect::Keep, Handled::Taken(tile)) => self.hands[seat.index()] |= tile.into(),
            (Effect::TakeRuns(length), _) => {
                let lines = rule.lanes.get(seat.index()).map_or(&Line::ALL[..], std::slice::from_ref);
                let face_down = self.board.face_down();
                self.take(rules, lines.iter().fold(Cells::EMPTY, |all, line| all | line.runs(face_down, length)));
            }
            (Effect::ClearLines, _) => self.take(rules, self.full_lines(rule.area.of(seat))),
            (Effect::Score(points), _) => self.earn(rules, Count::Points, points),
            (Effect::Win, _) => {
                let cause = match handled {
                    _ if rules.is_patience() => Cause::Solved,
                    Handled::Landed(cell, _) if rules.goal(seat).contains(cell) => Cause::ReachedGoal,
                    _ if rule.action == Action::Exit => Cause::FirstOut,
                    _ => Cause::Rule,
                };
                self.declare_winners(cause, rules.team(seat));
            }
            (Effect::PutOut, _) => {
                self.put_out |= seat.into();
                self.playing -= seat.into();
                self.turn.progress = true;
            }
            // The compiler refuses an effect on a move that gives it nothing to act on.
            _ => {}
        }
    }

    /// The ranks and files of `area` that are full of tiles pointing one way.
    fn full_lines(&self, area: Cells) -> Cells {
        Facing::ALL.into_iter().fold(Cells::EMPTY, |full, facing| {
            let spoilt = (area - self.board.pointing(facing)).lines_through();
            full | (area - spoilt.0) | (area - spoilt.1)
        })
    }

    #[inline]
    fn take(&mut self, rules: &Rules, cells: Cells) {
        for cell in cells {
            self.board.lift(cell);
            self.earn(rules, Count::Taken, 1);
            self.turn.progress = true;
        }
    }

    fn turn_down(&mut self, cells: Cells) {
        for cell in cells {
            let tile = self.board.lift(cell).tile();
            self.board.put_face_down(cell, tile);
            self.turn.progress = true;
        }
    }

    #[inline]
    fn earn(&mut self, rules: &Rules, count: Count, amount: u16) {
        if rules.scoring().is_some_and(|scoring| scoring.count == count) {
            let earned = &mut self.earned[self.seat.index()];
            *earned = earned.saturating_add(amount);
        }
    }
}
