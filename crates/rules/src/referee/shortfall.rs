//! How far a condition is from holding, for searches that aim at one.

use super::Position;
use crate::{
    Cells, Rules, Seat,
    vocabulary::{Condition, Quantity, Shape},
};

impl Position {
    /// Roughly how many tiles, points, steps or turns stand between `seat` and `condition`. It is 0 just if that holds.
    pub fn shortfall(&self, rules: &Rules, condition: &Condition, seat: Seat) -> u32 {
        if self.holds(rules, condition, seat) {
            return 0;
        }
        let rules = rules.in_force(self);
        let board = &self.board;
        let tiles = |whose| rules.tiles_on(board, seat, whose);
        let count = |quantity| self.count(rules, &quantity, seat);
        let lacks = |tiles, shape: &Shape| self.shape_lacks(tiles, rules.area(seat) - board.occupied(), shape, seat);
        let estimate = match *condition {
            Condition::StockEmpty => (0..rules.stocks()).map(|stock| self.stock_size(stock) as u32).sum(),
            Condition::NothingToOpen => board.face_down().len() as u32,
            Condition::HandEmpty => count(Quantity::Hand),
            Condition::NoScore => count(Quantity::Points),
            Condition::ScoreAtLeast(target) => u32::from(target) - count(Quantity::Points),
            Condition::NoClash => count(Quantity::Clashes),
            Condition::GoalsTaken => {
                self.playing.into_iter().map(|s| (rules.goal(s) - board.face_down()).len() as u32).sum()
            }
            Condition::OneSideLeft => self.playing.len() as u32 - 1,
            Condition::NoTile(whose, ref on) => (tiles(whose) & on.of(seat)).len() as u32,
            Condition::EveryTile(whose, ref on) => (tiles(whose) - on.of(seat)).len() as u32,
            Condition::SomeTile(whose, ref on) => {
                let nearby = std::iter::successors(Some(on.of(seat)), |near: &Cells| Some(near.widened()));
                nearby.take(10).take_while(|near| !near.intersects(tiles(whose))).count() as u32
            }
            Condition::TilesInRow(whose, length) => lacks(tiles(whose), &Shape::Row(length)),
            Condition::ArrowsInRow(length) => lacks(board.pointing(rules.forward(seat)), &Shape::Row(length)),
            Condition::Shape(whose, ref shape) => {
                self.kinds(rules, whose, seat).map(|of| lacks(of, shape)).min().unwrap_or(1)
            }
            Condition::Count(ref quantity, comparison) => comparison.shortfall(self.count(rules, quantity, seat)),
            Condition::NoMove => self.mobility(rules, seat),
            Condition::FirstMove | Condition::AfterFirstMove | Condition::StockLeft | Condition::TilesToOpen => 1,
            Condition::Holding(_) | Condition::Ahead | Condition::AfterReply | Condition::Not(_) => 1,
            Condition::Seat(_) | Condition::JustMoved | Condition::LandedOn(_) | Condition::LastMoveWas(_) => 1,
        };
        estimate.max(1)
    }
}
