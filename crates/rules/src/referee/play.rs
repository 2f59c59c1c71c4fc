//! Makes a move.

use super::{
    LegalMove, Position,
    history::{LastMove, Modes},
};
use crate::{
    Cell, Cells, Move, Piece, Refusal, Rules, Tile,
    vocabulary::{Consequence, Count, MoveRule},
};

/// The tile that a move handled.
#[derive(Clone, Copy)]
pub(super) enum Handled {
    Nothing,
    Landed(Cell, Piece),
    Taken(Tile),
}

impl Handled {
    #[inline]
    pub fn is_on(self, cells: Cells) -> bool {
        matches!(self, Self::Landed(cell, _) if cells.contains(cell))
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
        let lifted = written.source().filter(|_| !matches!(written, Move::Take(_) | Move::TakePair(..)));
        let standing = (self.board.occupied() - Cells::from_iter(lifted)) | Cells::from_iter(written.destination());
        standing - after.board.occupied()
    }

    /// Plays a move that this position gave, without checking it again. Any other leaves the position meaningless.
    #[inline]
    pub fn play(&mut self, rules: &Rules, legal: LegalMove) {
        if self.modes.contains(Modes::ELABORATE) {
            return self.play_elaborately(rules.in_force(self), legal);
        }
        let rule = legal.rule(rules);
        let handled = self.handle_tile(rules, legal.written);
        if let Some(rule) = rule {
            for &effect in &rule.then {
                self.carry_out(rules, rule, effect, handled);
            }
            if !rule.on_goal.is_empty() && handled.is_on(rules.goal(self.seat)) {
                self.reach_goal(rules, rule, handled);
            }
        }
        self.settle::<false>(rules, legal.written, rule);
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
        let seen = self.seen;
        self.make_elaborately(rules, legal);
        self.settle::<true>(rules, legal.written, legal.rule(rules));
        if rules.has_secret_hands() {
            self.history.private |= self.seen - seen;
        }
        if !rules.footprint.remembers_last_move {
            self.history.last = LastMove::default();
        }
    }

    /// Makes a move and its effects, keeping the history, and leaves the turn unsettled.
    pub(super) fn make_elaborately(&mut self, rules: &Rules, legal: LegalMove) {
        self.make_watched(rules, legal, |_, _, _| ());
    }

    /// The indexes of the effects that change anything when a move that this position gave is made, one bit each.
    pub(crate) fn effects_that_act(&self, rules: &Rules, legal: LegalMove) -> u32 {
        let mut acting = 0;
        { *self }.make_watched(rules, legal, |index, before, after| acting |= u32::from(before != after) << index);
        acting
    }

    #[inline(always)]
    fn make_watched(&mut self, rules: &Rules, legal: LegalMove, mut watch: impl FnMut(usize, &Self, &Self)) {
        let written = legal.written;
        let newest = self.history.last.newest;
        let handled = self.handle_tile(rules, written);
        let (landed, matches) = match handled {
            Handled::Landed(cell, piece) => {
                self.history.private -= piece.tile().into();
                (Some(cell), self.board.matches(piece, cell).len() as u8)
            }
            _ => (None, 0),
        };
        self.history.last = LastMove {
            rule: legal.rule.wrapping_add(1),
            from: landed.map(|cell| written.source().unwrap_or(cell)),
            newest: landed.or(newest),
            taken: u8::from(matches!(written, Move::Take(_))) + 2 * u8::from(matches!(written, Move::TakePair(..))),
            matches,
        };
        let Some(rule) = legal.rule(rules) else { return };
        let follow = |(index, consequence): (usize, &Consequence)| {
            let before = *self;
            self.follow(rules, rule, consequence, handled);
            watch(index, &before, self);
        };
        rule.consequences.iter().enumerate().for_each(follow);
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
                let tile = self.stocks.draw(rules.stock_of(self.seat));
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
}
