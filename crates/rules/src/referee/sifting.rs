//! The tests of a move that few games have, and that are made after its group is found.

use super::{LegalMove, MoveGroup, Position};
use crate::{
    Cell, Cells, Facing, Rules,
    kit::Offset,
    vocabulary::{MoveRule, Place, Whose},
};

impl Position {
    /// The moves of `group` that pass their rule's `place` and `provided`.
    #[inline]
    pub(super) fn sifted(&self, rules: &Rules, group: MoveGroup) -> MoveGroup {
        group.rule(rules).filter(|rule| rule.paths.is_sifted).map_or(group, |rule| self.sift(rules, rule, group))
    }

    #[cold]
    fn sift(&self, rules: &Rules, rule: &MoveRule, group: MoveGroup) -> MoveGroup {
        let group = group.only(self.places(rules, rule, group.source()));
        if rule.provided.is_empty() {
            return group;
        }
        group.only(group.cells.into_iter().filter(|&cell| self.provides(rules, rule, group.at(cell))).collect())
    }

    pub(super) fn provides(&self, rules: &Rules, rule: &MoveRule, legal: LegalMove) -> bool {
        let mut after = *self;
        after.make_elaborately(rules, legal);
        after.all_hold(rules, &rule.provided, self.seat)
    }

    /// The cells that pass the rule's `place`, judged as if the cell that the tile leaves were empty.
    pub(super) fn places(&self, rules: &Rules, rule: &MoveRule, lifted: Option<Cell>) -> Cells {
        let seat = self.seat;
        let vacated = Cells::from_iter(lifted);
        let occupied = self.board.occupied() - vacated;
        let free = rule.area.of(seat) - occupied;
        match rule.place {
            None => Cells::ALL,
            Some(Place::LowestFree) => {
                free - (1..Cell::RANKS).fold(Cells::EMPTY, |above, _| (above | free).toward(Facing::North))
            }
            Some(Place::BesideLast) => {
                self.history.last.newest.map_or(Cells::ALL, |cell| Cells::from(cell).neighbours())
            }
            Some(Place::BesideOwn) => (rules.tiles_on(&self.board, seat, Whose::Own) - vacated).neighbours(),
            Some(Place::Apart) => !occupied.neighbours(),
            Some(Place::Farthest) => lifted.map_or(Cells::EMPTY, |from| {
                let open = free & rule.paths.reach(seat, from);
                let end = |step: Offset| {
                    let way = std::iter::successors(from.offset(step), |cell| cell.offset(step));
                    way.take_while(|&cell| open.contains(cell)).last()
                };
                Offset::KING.into_iter().filter_map(end).collect()
            }),
        }
    }
}
