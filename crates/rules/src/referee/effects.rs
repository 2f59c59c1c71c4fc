//! Carries out what follows from a move.

use super::{Position, history::Modes, play::Handled, selecting::{Outlook, ThisTile}};
use crate::{
    Cause, Cells, Facing, Line, Piece, Rules, Seat, Tiles, kit::Selection,
    vocabulary::{Action, Consequence, Count, Effect, MoveRule, Relation, Selector, Verb, Whose},
};

impl Position {
    /// Carries out an effect if its conditions hold.
    pub(super) fn follow(&mut self, rules: &Rules, rule: &MoveRule, consequence: &Consequence, handled: Handled) {
        let is_placed = !consequence.on_goal || handled.is_on(rules.goal(self.seat));
        if !is_placed || !self.ask(rules).all_hold(&consequence.when) {
            return;
        }
        let times = consequence.each.as_ref().map_or(1, |each| self.ask(rules).count(each));
        let standing = self.board.occupied();
        match consequence.effect.times(times.try_into().unwrap_or(u16::MAX)) {
            Effect::Apply(verb, selector) => {
                let area = consequence.on.as_ref().map_or(Cells::ALL, |on| on.of(self.seat));
                let cells = self.selected(rules, rule, selector, handled) & area;
                self.note_selection(verb, cells);
                self.apply(rules, verb, cells);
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
                piece.map(|piece| ThisTile::arrived(from, cell, piece, rule.action.travels()))
            }
            _ => None,
        };
        Outlook { rules, board: &self.board, seat: self.seat }.selected(selector, this)
    }

    #[inline(always)]
    pub(super) fn carry_out(&mut self, rules: &Rules, rule: &MoveRule, effect: Effect, handled: Handled) {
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
            (Effect::Apply(verb, selector), _) => self.apply(rules, verb, self.selected(rules, rule, selector, handled)),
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
            (Effect::PutOut, _) => self.put_out(rules, seat.into()),
            (Effect::Add(counter, amount), _) => self.change_counter(counter, |value| value.saturating_add(amount)),
            (Effect::Subtract(counter, amount), _) => self.change_counter(counter, |value| value.saturating_sub(amount)),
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
    pub(super) fn take(&mut self, rules: &Rules, cells: Cells) {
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
    pub(super) fn earn(&mut self, rules: &Rules, count: Count, amount: u16) {
        if rules.scoring().is_some_and(|scoring| scoring.count == count) {
            let earned = &mut self.earned[self.seat.index()];
            *earned = earned.saturating_add(amount);
        }
    }
}
