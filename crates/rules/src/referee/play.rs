//! Makes a move, and carries out its effects.

use super::{
    LegalMove, Position,
    conditions::Question,
    history::{LastMove, Modes},
    selecting::{Outlook, ThisTile},
    steps,
};
use crate::{
    Cause, Cell, Cells, Facing, Line, Move, Piece, Rules, Seat, Seats, Tile, Tiles,
    kit::Selection,
    vocabulary::{Action, Aspects, Consequence, Count, Effect, MoveRule, Relation, Selector, Target, Verb, Whose},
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
    /// Makes a move in a game that needs no history.
    #[inline]
    pub(super) fn play_plainly(&mut self, rules: &Rules, legal: LegalMove) {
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
    pub(super) fn play_elaborately(&mut self, rules: &Rules, legal: LegalMove) {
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
            previous: self.history.last.previous,
            taken: victims.len() as u8,
            prize: victims.into_iter().last().map(|cell| self.board.stored(cell)),
            ..LastMove::default()
        };
        let handled = self.handle_tile(rules, legal);
        if let Handled::Landed(cell, piece, from) = handled {
            self.history.private -= piece.tile().into();
            self.turn.landed |= piece.tile().into();
            last.from = Some(from);
            if rules.reads().contains(Aspects::PREVIOUS_TILE) && last.newest != written.source() {
                last.previous = last.newest;
            }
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
        let action = legal.action(rules);
        self.turn.progress |= !matches!(action, Action::Pass | Action::Choose);
        match legal.written {
            Move::Draw => self.held = self.draw(rules),
            Move::Open(cell) if action == Action::Choose => {
                return Handled::Landed(cell, self.board.stored(cell), cell);
            }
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
    fn draw(&mut self, rules: &Rules) -> Option<Tile> {
        self.stocks.draw(rules.stock_of(self.seat)).inspect(|&tile| self.seen |= tile.into())
    }

    /// The seat that began now has the second side, and so the turn.
    fn swap(&mut self) {
        self.modes |= Modes::SWAPPED;
        self.hands.swap(0, 1);
        self.earned.swap(0, 1);
        self.highest.swap(0, 1);
        for seats in [&mut self.playing, &mut self.finished, &mut self.put_out] {
            *seats = Seats(seats.0 >> 1 | (seats.0 & 1) << 1);
        }
        self.history.swap();
        self.board.marks.swap_seats();
        self.seat = Seat::FIRST;
    }

    /// Carries out an effect if its conditions hold.
    fn follow(&mut self, rules: &Rules, rule: &MoveRule, consequence: &Consequence, handled: Handled) {
        let is_placed = !consequence.on_goal || handled.is_on(rules.goal(self.seat));
        if !is_placed || !Question::new(self, rules, self.seat).all_hold(&consequence.when) {
            return;
        }
        let times = consequence.each.as_ref().map_or(1, |each| Question::new(self, rules, self.seat).count(each));
        let standing = self.board.occupied();
        match consequence.effect.times(times.try_into().unwrap_or(u16::MAX)) {
            Effect::Apply(verb, selector) => {
                let area = consequence.on.as_ref().map_or(Cells::ALL, |on| on.of(self.seat));
                let cells = self.selected(rules, rule, selector, handled) & area;
                self.note_selection(verb, cells);
                self.apply(rules, verb, cells);
            }
            other if let Some(target) = consequence.target => {
                let mover = self.seat;
                for seat in self.targeted(rules, target) {
                    self.seat = seat;
                    self.carry_out(rules, rule, other, handled);
                }
                self.seat = mover;
            }
            other => {
                self.carry_out(rules, rule, other, handled);
                self.history.last.taken += (standing - self.board.occupied()).len() as u8;
            }
        }
        if rules.has_marks() {
            self.board.marks.keep_only(self.board.face_up());
        }
    }

    fn targeted(&self, rules: &Rules, target: Target) -> Seats {
        match target {
            Target::NextSeat => Seats::from_iter(self.seat_after(self.seat)) - self.seat.into(),
            Target::EachRival => self.playing - rules.team(self.seat),
            Target::EverySeat => self.playing,
        }
    }

    /// Records in the last move what is about to be done to `cells`.
    fn note_selection(&mut self, verb: Verb, cells: Cells) {
        let last = &mut self.history.last;
        match verb {
            Verb::Capture | Verb::Keep => {
                last.taken += cells.len() as u8;
                last.prize = cells.into_iter().last().map(|cell| self.board.stored(cell)).or(last.prize);
            }
            Verb::Remove | Verb::Crown | Verb::Uncrown => {}
            _ => last.turned = last.turned.saturating_add(cells.len() as u8),
        }
    }

    #[inline(never)]
    fn selected(&self, rules: &Rules, rule: &MoveRule, selector: Selector, handled: Handled) -> Cells {
        let this = match handled {
            Handled::Landed(cell, landed, from) => {
                let piece = self.board.piece(cell).or(selector.outlasts_tile.then_some(landed));
                let this = piece.map(|piece| ThisTile::arrived(from, cell, piece, rule.action.travels()));
                this.map(|this| ThisTile { previous: self.history.last.previous, ..this })
            }
            _ => None,
        };
        Outlook { rules, board: &self.board, seat: self.seat }.selected(selector, this)
    }

    #[inline(always)]
    fn carry_out(&mut self, rules: &Rules, rule: &MoveRule, effect: Effect, handled: Handled) {
        let seat = self.seat;
        match (effect, handled) {
            // Most games have this one after every move, and mostly nothing lies beside the tile.
            (
                Effect::Apply(Verb::Capture, Selector { relation: Relation::Matched, whose, outlasts_tile: true, .. }),
                Handled::Landed(cell, landed, _),
            ) => {
                let prey = rules.tiles_on(&self.board, seat, whose);
                if prey.intersects(crate::Board::beside(cell)) {
                    self.take(rules, prey & self.board.matches(self.board.piece(cell).unwrap_or(landed), cell));
                }
            }
            (Effect::Apply(verb, selector), _) => {
                self.apply(rules, verb, self.selected(rules, rule, selector, handled))
            }
            (Effect::ScoreDigits, Handled::Landed(cell, landed, _)) => {
                let piece = self.board.piece(cell).unwrap_or(landed);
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
                    Handled::Landed(cell, ..) if rules.goal(seat).contains(cell) => Cause::ReachedGoal,
                    _ if rule.action == Action::Exit && rule.when.is_empty() && rule.then.contains(&effect) => {
                        Cause::FirstOut
                    }
                    _ => Cause::Rule,
                };
                self.declare_winners(cause, rules.team(seat));
            }
            (Effect::LoseGame, _) => self.declare_losers(rules.team(seat)),
            (Effect::EndTurn, _) => self.turn.is_cut_short = true,
            (Effect::PutOut, _) => self.put_out(rules, seat.into()),
            (Effect::Add(counter, amount), _) => self.change_counter(counter, |value| value.saturating_add(amount)),
            (Effect::Subtract(counter, amount), _) => {
                self.change_counter(counter, |value| value.saturating_sub(amount))
            }
            (Effect::Set(counter, amount), _) => self.change_counter(counter, |_| amount),
            (Effect::Lose(points), _) => self.earned[seat.index()] = self.earned[seat.index()].saturating_sub(points),
            (Effect::Draw(tiles), _) => self.draw_to_hand(rules, tiles.into()),
            (Effect::PlayAgain, _) => self.turn.again = true,
            (Effect::SkipNext, _) => self.turn.skips = true,
            (Effect::ReverseOrder, _) => self.modes.toggle(Modes::REVERSED),
            // The compiler refuses an effect on a move that gives it nothing to act on.
            (Effect::ScoreDigits | Effect::Keep, _) => {}
        }
    }

    fn change_counter(&mut self, index: u8, change: impl Fn(u16) -> u16) {
        let value = &mut self.history.counters[self.seat.index()][usize::from(index)];
        *value = change((*value).into()).try_into().unwrap_or(u8::MAX);
    }

    #[inline(never)]
    fn apply(&mut self, rules: &Rules, verb: Verb, cells: Cells) {
        let forward = rules.forward(self.seat);
        match verb {
            Verb::Capture => self.take(rules, cells),
            Verb::Keep => {
                self.hands[self.seat.index()] |= cells.into_iter().map(|cell| self.board.stored(cell).tile()).collect();
                self.take(rules, cells);
            }
            Verb::TurnDown => self.turn_down(cells),
            Verb::Remove => {
                cells.into_iter().for_each(|cell| _ = self.board.lift(cell));
                self.turn.progress |= !cells.is_empty();
            }
            Verb::TurnForward => self.rotate(cells, |_| forward),
            Verb::TurnRight => self.rotate(cells, |facing| facing.turned(1)),
            Verb::TurnRound => self.rotate(cells, Facing::opposite),
            Verb::TurnLeft => self.rotate(cells, |facing| facing.turned(3)),
            Verb::Claim => self.claim(rules, self.seat, cells),
            Verb::Crown => self.board.marks.crowned |= cells,
            Verb::Uncrown => self.board.marks.crowned -= cells,
        }
    }

    fn rotate(&mut self, cells: Cells, turned: impl Fn(Facing) -> Facing) {
        for cell in cells {
            let piece = self.board.lift(cell);
            self.board.put(cell, Piece::new(piece.tile(), turned(piece.facing())));
        }
    }

    /// A tile that is the seat's own by its colour or its arrow needs no coin.
    pub(super) fn claim(&mut self, rules: &Rules, seat: Seat, cells: Cells) {
        let own = self.board.select(Selection::of_classes(rules.selection(seat, Whose::Own).classes));
        self.board.marks.replace_coins(cells, seat, cells - own);
    }

    #[cold]
    pub(super) fn draw_to_hand(&mut self, rules: &Rules, tiles: usize) {
        let drawn: Tiles = (0..tiles).map_while(|_| self.draw(rules)).collect();
        self.hands[self.seat.index()] |= drawn;
        self.turn.progress |= !drawn.is_empty();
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
