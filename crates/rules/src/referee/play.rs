//! Makes a move.

use super::{
    LegalMove, Position,
    history::{LastMove, Modes},
    steps,
};
use crate::{
    Cell, Cells, Move, Piece, Refusal, Rules, Tile,
    vocabulary::{Action, Count, MoveRule},
};

/// The tile that a move handled.
#[derive(Clone, Copy)]
pub(super) enum Handled {
    Nothing,
    /// It is "this tile": its cell, the tile as it lay when the effects began, and the cell that it came from.
    Landed(Cell, Piece, Cell),
    Taken(Tile),
}

impl Handled {
    #[inline]
    pub fn is_on(self, cells: Cells) -> bool {
        matches!(self, Self::Landed(cell, ..) if cells.contains(cell))
    }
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
        let lifted = match written {
            Move::Take(_) | Move::TakePair(..) => None,
            Move::Open(_) if after.held.is_none() => None,
            _ => written.source(),
        };
        let standing = self.board.occupied() - Cells::from_iter(lifted);
        let landing = Cells::from_iter(written.destination());
        ((standing | landing) - after.board.occupied()) | (standing & landing)
    }

    /// Plays a move that this position gave, without checking it again. Any other leaves the position meaningless.
    #[inline]
    pub fn play(&mut self, rules: &Rules, legal: LegalMove) {
        if self.modes.contains(Modes::ELABORATE) {
            return self.play_elaborately(rules.in_force(self), legal);
        }
        let rule = legal.rule(rules);
        let handled = self.handle_tile(rules, legal);
        if let Some(rule) = rule {
            for &effect in &rule.then {
                self.carry_out(rules, rule, effect, handled);
            }
            if !rule.on_goal.is_empty() && handled.is_on(rules.goal(self.seat)) {
                self.reach_goal(rules, rule, handled);
            }
        }
        self.settle::<false>(rules, legal);
    }

    #[cold]
    fn reach_goal(&mut self, rules: &Rules, rule: &MoveRule, handled: Handled) {
        rule.on_goal.iter().for_each(|&effect| self.carry_out(rules, rule, effect, handled));
    }

    #[inline(never)]
    fn play_elaborately(&mut self, rules: &Rules, legal: LegalMove) {
        if legal.written == Move::Swap {
            return self.swap();
        }
        let mut public = self.seen;
        self.turn.step = steps::current(self, rules);
        if let Handled::Landed(_, piece, _) = self.make_elaborately(rules, legal) {
            public |= piece.tile().into();
        }
        self.settle::<true>(rules, legal);
        if rules.has_secret_hands() {
            self.history.private |= self.seen - public;
        }
        if !rules.footprint.remembers_last_move && self.turn.step.is_none() {
            self.history.last = LastMove::default();
        }
    }

    /// Makes a move and its effects, keeping the history, and leaves the turn unsettled.
    pub(super) fn make_elaborately(&mut self, rules: &Rules, legal: LegalMove) -> Handled {
        let handled = self.begin_elaborately(rules, legal);
        if let Some(rule) = legal.rule(rules) {
            rule.consequences.iter().for_each(|consequence| self.follow(rules, rule, consequence, handled));
        }
        handled
    }

    /// The indexes of the effects that change anything when a move that this position gave is made, one bit each.
    pub(crate) fn effects_that_act(&self, rules: &Rules, legal: LegalMove) -> u32 {
        let Some(rule) = legal.rule(rules) else { return 0 };
        let mut position = *self;
        let handled = position.begin_elaborately(rules, legal);
        rule.consequences.iter().enumerate().fold(0, |acting, (index, consequence)| {
            let before = position;
            position.follow(rules, rule, consequence, handled);
            acting | u32::from(before != position) << index
        })
    }

    /// Makes a move without its effects, keeping the history and the marks.
    #[inline(always)]
    fn begin_elaborately(&mut self, rules: &Rules, legal: LegalMove) -> Handled {
        let written = legal.written;
        let victims = match written {
            Move::Take(cell) => cell.into(),
            Move::TakePair(first, second) => Cells::from(first) | second.into(),
            _ => (Cells::from_iter(written.destination()) - Cells::from_iter(written.source())) & self.board.face_up(),
        };
        let mut last = LastMove {
            rule: legal.rule.wrapping_add(1),
            newest: self.history.last.newest,
            taken: victims.len() as u8,
            prize: victims.into_iter().last().map(|cell| self.board.stored(cell)),
            ..LastMove::default()
        };
        let handled = self.handle_tile(rules, legal);
        if let Handled::Landed(cell, piece, from) = handled {
            self.history.private -= piece.tile().into();
            self.turn.landed |= piece.tile().into();
            last.from = Some(from);
            last.newest = Some(cell);
            last.matches = self.board.matches(piece, cell).len() as u8;
        }
        self.history.last = last;
        if rules.has_marks() {
            self.move_marks(rules, written);
        }
        handled
    }

    fn move_marks(&mut self, rules: &Rules, written: Move) {
        if let Some(to) = written.destination() {
            self.board.marks.carry(written.source(), to);
            if written.source().is_none() && rules.owned_by_coins() {
                self.claim(rules, self.seat, to.into());
            }
        }
        self.board.marks.keep_only(self.board.face_up());
    }

    #[inline(always)]
    fn handle_tile(&mut self, rules: &Rules, legal: LegalMove) -> Handled {
        let (from, cell, piece) = match legal.written {
            Move::Shift { from, to } => (from, to, self.board.lift(from)),
            Move::Transfer { from, to, facing } => (from, to, Piece::new(self.board.lift(from).tile(), facing)),
            Move::Lay { to, facing } => {
                let tile = self.held.take().or_else(|| self.draw(rules));
                self.turn.progress = true;
                (to, to, Piece::new(tile.unwrap_or(Tile::FIRST), facing))
            }
            Move::LayFromHand { tile, to, facing } => {
                self.hands[self.seat.index()] -= tile.into();
                self.turn.progress = true;
                (to, to, Piece::new(tile, facing))
            }
            _ => return self.handle_without_landing(rules, legal),
        };
        if self.board.face_up().contains(cell) {
            self.take_by_landing(rules, cell);
        }
        self.board.put(cell, piece);
        Handled::Landed(cell, piece, from)
    }

    #[inline(never)]
    fn take_by_landing(&mut self, rules: &Rules, cell: Cell) {
        self.take(rules, cell.into());
    }

    #[inline]
    fn handle_without_landing(&mut self, rules: &Rules, legal: LegalMove) -> Handled {
        let action = legal.rule(rules).map_or(Action::Pass, |rule| rule.action);
        self.turn.progress |= !matches!(action, Action::Pass | Action::Choose);
        match legal.written {
            Move::Draw => self.held = self.draw(rules),
            Move::Open(cell) if action == Action::Choose => return Handled::Landed(cell, self.board.stored(cell), cell),
            Move::Open(cell) => {
                let tile = self.board.lift(cell).tile();
                self.seen |= tile.into();
                if action == Action::Reveal {
                    let piece = Piece::new(tile, rules.forward(self.seat));
                    self.board.put(cell, piece);
                    return Handled::Landed(cell, piece, cell);
                }
                self.held = Some(tile);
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

    /// Takes the top tile of the mover's stock, and shows it.
    #[inline]
    pub(super) fn draw(&mut self, rules: &Rules) -> Option<Tile> {
        self.stocks.draw(rules.stock_of(self.seat)).inspect(|&tile| self.seen |= tile.into())
    }
}
