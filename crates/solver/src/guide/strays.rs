//! Tiles that stand where the goal does not allow them.

use quadradomino_rules::{
    Board, Cells, Position, Rules,
    vocabulary::{Action, Condition, Whose},
};

use super::{Cost, MOVE, count};
use crate::goal::{Goal, PLAYER};

/// What it costs a tile that has to find its way, as opposed to being lifted to any cell.
struct Weights {
    stray: Cost,
    /// Each step of the way costs this much more than the one before.
    step: Cost,
    /// Having stopped one or two cells inside, in the way of those behind.
    doorway: Cost,
    cannot_move: Cost,
    cannot_arrive: Cost,
    /// With no other stray beside it, to lean on.
    alone: Cost,
    /// What is gained by each tile that has arrived and could still move to help.
    helper: Cost,
}

/// Where any allowed cell will do.
const TO_ANY_CELL: Weights =
    Weights { stray: 90, step: 15, doorway: 22, cannot_move: 20, cannot_arrive: 62, alone: 10, helper: 10 };
/// Where a tile must also end up matching its neighbours.
const TO_A_FITTING_CELL: Weights =
    Weights { stray: 186, step: 10, doorway: 0, cannot_move: 25, cannot_arrive: 155, alone: 85, helper: 8 };

pub(super) struct Strays {
    whose: Whose,
    banned: Cells,
    /// Sets of cells, and what a tile costs for standing in each.
    tolls: Vec<(Cells, Cost)>,
    travel: Option<&'static Weights>,
}

impl Strays {
    pub fn new(goal: Goal, start: &Position, (whose, banned): (Whose, Cells)) -> Self {
        let rules = goal.usable_rules(start);
        let lifts = rules.iter().any(|rule| matches!(rule.action, Action::Transfer | Action::Carry));
        let moving = rules.iter().filter(|rule| rule.action.keeps_facing());
        let area = moving.fold(Cells::EMPTY, |all, rule| all | rule.area.of(PLAYER));
        let exits = rules.iter().filter(|rule| matches!(rule.action, Action::Exit | Action::Take));
        let havens = exits.fold(area - banned, |all, rule| all | rule.from.of(PLAYER));
        if lifts || area.is_empty() || havens.is_empty() {
            return Self { whose, banned, tolls: vec![(banned, 2 * MOVE)], travel: None };
        }
        let weights = if goal.asks(&Condition::NO_CLASH) { &TO_A_FITTING_CELL } else { &TO_ANY_CELL };
        let mut tolls = vec![(banned, weights.stray)];
        let mut near = havens.widened();
        while !(area - near).is_empty() {
            tolls.push((banned - near, weights.step * tolls.len() as Cost));
            near = near.widened();
        }
        let doorway = (banned & area).widened();
        tolls.extend([doorway, doorway.widened()].map(|cells| (cells - banned, weights.doorway)));
        tolls.retain(|&(_, toll)| toll != 0);
        Self { whose, banned, tolls, travel: Some(weights) }
    }

    #[inline]
    pub fn on(&self, rules: &Rules, board: &Board) -> Cells {
        rules.tiles_on(board, PLAYER, self.whose) & self.banned
    }

    #[inline]
    pub fn static_eval(&self, rules: &Rules, board: &Board) -> Cost {
        let tiles = rules.tiles_on(board, PLAYER, self.whose);
        self.tolls.iter().map(|&(cells, toll)| toll * count(tiles & cells)).sum()
    }

    /// Looks at the moves that the strays have now.
    pub fn study(&self, rules: &Rules, position: &Position) -> Cost {
        let Some(weights) = self.travel else { return 0 };
        let strays = self.on(rules, position.board());
        let mut mobile = Cells::EMPTY;
        let mut ready = Cells::EMPTY;
        let mut homes = Cells::EMPTY;
        position.for_each_group(rules, |group| {
            let source = group.source().into_iter().collect();
            let allowed = group.cells() - self.banned;
            mobile |= source;
            if strays.intersects(source) && !allowed.is_empty() {
                ready |= source;
                homes |= allowed;
            }
        });
        weights.cannot_move * count(strays - mobile)
            + weights.cannot_arrive * (count(strays) - count(ready).min(count(homes)))
            + weights.alone * count(strays - strays.neighbours())
            - weights.helper * count(mobile - strays)
    }
}
