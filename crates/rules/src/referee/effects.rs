//! Carries out what follows from a move.

use super::{Position, history::Modes, play::Handled};
use crate::{
    Cause, Cells, Facing, Line, Piece, Rules, Tiles,
    vocabulary::{Action, Consequence, Count, Effect, MoveRule, Verb, Whose},
};

impl Position {
    /// Carries out an effect if its conditions hold.
    pub(super) fn follow(&mut self, rules: &Rules, rule: &MoveRule, consequence: &Consequence, handled: Handled) {
        let is_placed = !consequence.on_goal || handled.is_on(rules.goal(self.seat));
        if !is_placed || !self.all_hold(rules, &consequence.when, self.seat) {
            return;
        }
        let times = consequence.each.as_ref().map_or(1, |each| self.count(rules, each, self.seat));
        let times = |points: u16| points.saturating_mul(times.try_into().unwrap_or(u16::MAX));
        let effect = match consequence.effect {
            Effect::Score(points) => Effect::Score(times(points)),
            Effect::Lose(points) => Effect::Lose(times(points)),
            other => other,
        };
        let standing = self.board.occupied().len();
        self.carry_out(rules, rule, effect, handled);
        self.history.last.taken += (standing - self.board.occupied().len()) as u8;
    }

    #[inline(always)]
    pub(super) fn carry_out(&mut self, rules: &Rules, rule: &MoveRule, effect: Effect, handled: Handled) {
        let seat = self.seat;
        match (effect, handled) {
            (Effect::Capture(whose), Handled::Landed(cell, piece)) => {
                let prey = rules.tiles_on(&self.board, seat, whose);
                if prey.intersects(crate::Board::beside(cell)) {
                    self.take(rules, prey & self.board.matches(piece, cell));
                }
            }
            (Effect::CaptureLower, Handled::Landed(cell, piece)) => {
                let prey = rules.tiles_on(&self.board, seat, Whose::Enemy);
                self.take(rules, prey & self.board.lower(piece, cell));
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
                    _ if rule.action == Action::Exit && rule.when.is_empty() && rule.then.contains(&effect) => {
                        Cause::FirstOut
                    }
                    _ => Cause::Rule,
                };
                self.declare_winners(cause, rules.team(seat));
            }
            (Effect::PutOut, _) => self.put_out(rules, seat.into()),
            (Effect::Apply(verb, selector), _) => self.apply(rules, verb, self.selected(rules, selector, seat)),
            (Effect::Lose(points), _) => self.earned[seat.index()] = self.earned[seat.index()].saturating_sub(points),
            (Effect::Draw(tiles), _) => self.draw_to_hand(rules, tiles.into()),
            (Effect::PlayAgain, _) => self.turn.again = true,
            (Effect::SkipNext, _) => self.turn.skips = true,
            (Effect::ReverseOrder, _) => self.modes.toggle(Modes::REVERSED),
            // The compiler refuses an effect on a move that gives it nothing to act on.
            (Effect::Capture(_) | Effect::CaptureLower | Effect::TurnMatchesDown | Effect::TurnDown, _) => {}
            (Effect::ScoreDigits | Effect::Keep, _) => {}
        }
    }

    #[cold]
    fn apply(&mut self, rules: &Rules, verb: Verb, cells: Cells) {
        match verb {
            Verb::Capture => self.take(rules, cells),
            Verb::Keep => {
                self.hands[self.seat.index()] |= cells.into_iter().map(|cell| self.board.stored(cell).tile()).collect();
                self.take(rules, cells);
            }
            Verb::TurnDown => self.turn_down(cells),
            Verb::TurnForward => cells.into_iter().for_each(|cell| {
                let tile = self.board.lift(cell).tile();
                self.board.put(cell, Piece::new(tile, rules.forward(self.seat)));
            }),
        }
    }

    #[cold]
    pub(super) fn draw_to_hand(&mut self, rules: &Rules, tiles: usize) {
        let drawn: Tiles = (0..tiles).map_while(|_| self.stocks.draw(rules.stock_of(self.seat))).collect();
        self.hands[self.seat.index()] |= drawn;
        self.seen |= drawn;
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
