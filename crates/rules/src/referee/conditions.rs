use super::{Position, shapes::has_row};
use crate::{
    Facing, Rules, Seat,
    vocabulary::{Action, Condition},
};

impl Position {
    #[inline(always)]
    pub(super) fn all_hold(&self, rules: &Rules, conditions: &[Condition], seat: Seat) -> bool {
        // These two are asked after nearly every move of most games, and cost less than a call.
        conditions.iter().all(|condition| match *condition {
            Condition::StockEmpty => self.stocks.are_empty(),
            Condition::NoTile(whose, ref on) => !rules.tiles_on(&self.board, seat, whose).intersects(on.of(seat)),
            _ => self.meets(rules, condition, seat),
        })
    }

    /// Whether `condition` is so for `seat`.
    pub fn holds(&self, rules: &Rules, condition: &Condition, seat: Seat) -> bool {
        self.meets(rules.in_force(self), condition, seat)
    }

    #[inline(never)]
    fn meets(&self, rules: &Rules, condition: &Condition, seat: Seat) -> bool {
        let board = &self.board;
        let tiles = |whose| rules.tiles_on(board, seat, whose);
        match *condition {
            Condition::FirstMove => !self.started,
            Condition::AfterFirstMove => self.started,
            Condition::StockLeft => !self.stocks.are_empty(),
            Condition::StockEmpty => self.stocks.are_empty(),
            Condition::TilesToOpen => self.has_tiles_to_open(rules),
            Condition::NothingToOpen => !self.has_tiles_to_open(rules),
            Condition::HandEmpty => self.hand(seat).is_empty(),
            Condition::Holding(whose) => self.held.is_some_and(|tile| rules.tiles(seat, whose).contains(tile)),
            Condition::Ahead => {
                let merit = self.merit(rules, seat);
                (self.seats - rules.team(seat)).into_iter().all(|other| self.merit(rules, other) < merit)
            }
            Condition::NoScore => self.team_score(rules, seat) == 0,
            Condition::ScoreAtLeast(target) => self.team_score(rules, seat) >= target.into(),
            Condition::NoClash => (board.clashing(Facing::North) | board.clashing(Facing::East)).is_empty(),
            Condition::GoalsTaken => self.playing.into_iter().all(|s| (rules.goal(s) - board.face_down()).is_empty()),
            Condition::OneSideLeft => {
                self.playing.first().is_none_or(|first| (self.playing - rules.team(first)).is_empty())
            }
            Condition::AfterReply => self.started && !rules.team(seat).contains(self.seat),
            Condition::NoTile(whose, ref on) => !tiles(whose).intersects(on.of(seat)),
            Condition::SomeTile(whose, ref on) => tiles(whose).intersects(on.of(seat)),
            Condition::EveryTile(whose, ref on) => (tiles(whose) - on.of(seat)).is_empty(),
            Condition::TilesInRow(whose, length) => has_row(tiles(whose), length),
            Condition::ArrowsInRow(length) => has_row(board.pointing(rules.forward(seat)), length),
            Condition::Not(ref other) => !self.meets(rules, other, seat),
            Condition::Count(ref quantity, comparison) => comparison.shortfall(self.count(rules, quantity, seat)) == 0,
            Condition::Shape(whose, ref shape) => {
                self.kinds(rules, whose, seat).any(|of| self.has_shape(of, shape, seat))
            }
            Condition::Seat(named) => named == seat,
            Condition::JustMoved => self.started && self.seat == seat,
            Condition::NoMove => {
                self.turn.offer.is_none() && self.next_to_move() == Some(seat) && self.mobility(rules, seat) == 0
            }
            Condition::LandedOn(ref on) => self.history.last.landed_on().is_some_and(|cell| on.of(seat).contains(cell)),
            Condition::LastMoveWas(index) => usize::from(self.history.last.rule) == index + 1,
        }
    }

    fn has_tiles_to_open(&self, rules: &Rules) -> bool {
        let face_down = self.board.face_down();
        !face_down.is_empty()
            && rules.moves().iter().filter(|rule| rule.action == Action::Open).any(|rule| {
                self.playing.into_iter().any(|seat| {
                    self.board.select(rules.selection(seat, rule.tiles)).intersects(face_down & rule.from.of(seat))
                })
            })
    }
}
