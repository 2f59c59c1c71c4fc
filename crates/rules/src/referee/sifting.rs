//! The tests of a move that few games have, and that are made after its group is found.

use super::{LegalMove, MoveGroup, Position, selecting::{Outlook, ThisTile}};
use crate::{
    Cell, Cells, Facing, Rules,
    kit::Offset,
    vocabulary::{Distance, MoveRule, Place, Whose},
};

impl Position {
    /// The moves of `group` that pass their rule's `having`, `distance`, `place` and `provided`.
    #[inline]
    pub(super) fn sifted(&self, rules: &Rules, group: MoveGroup) -> MoveGroup {
        group.rule(rules).filter(|rule| rule.paths.is_sifted).map_or(group, |rule| self.sift(rules, rule, group))
    }

    #[inline(never)]
    fn sift(&self, rules: &Rules, rule: &MoveRule, group: MoveGroup) -> MoveGroup {
        let mut group = group.only(self.places(rules, rule, group.source()));
        if !rule.having.is_empty() {
            let is_fit = |cell| self.is_fit(rules, rule, cell);
            let fit = |&cell: &Cell| match group.at(cell).written {
                crate::Move::TakePair(first, second) => is_fit(first) && is_fit(second),
                _ => is_fit(cell),
            };
            group = group.only(match group.source() {
                Some(from) if is_fit(from) => Cells::ALL,
                Some(_) => Cells::EMPTY,
                None => group.cells.into_iter().filter(fit).collect(),
            });
        }
        if let Some((distance, from)) = rule.distance.as_ref().zip(group.source()) {
            group = group.only(self.within_distance(rules, distance, from, group.cells));
        }
        if rule.provided.is_empty() {
            return group;
        }
        group.only(group.cells.into_iter().filter(|&cell| self.provides(rules, rule, group.at(cell))).collect())
    }

    /// Whether the face-up tile on `cell` meets the rule's `having`.
    pub(super) fn is_fit(&self, rules: &Rules, rule: &MoveRule, cell: Cell) -> bool {
        self.ask(rules).about(ThisTile::standing(cell, self.board.stored(cell))).all_hold(&rule.having)
    }

    /// How far the tile on `from` slides in one direction.
    pub(super) fn distance(&self, rules: &Rules, distance: &Distance, from: Cell, heading: Offset) -> u32 {
        let this = ThisTile { heading: Some(heading), ..ThisTile::standing(from, self.board.stored(from)) };
        self.ask(rules).about(this).count(&distance.cells)
    }

    fn within_distance(&self, rules: &Rules, distance: &Distance, from: Cell, cells: Cells) -> Cells {
        let along = |heading: Offset| {
            let way = std::iter::successors(from.offset(heading), move |cell| cell.offset(heading));
            let length = self.distance(rules, distance, from, heading) as usize;
            way.take(length).skip(if distance.is_exact { length.saturating_sub(1) } else { 0 })
        };
        Offset::KING.into_iter().filter(|heading| heading.line(from).intersects(cells)).flat_map(along).collect()
    }

    pub(super) fn provides(&self, rules: &Rules, rule: &MoveRule, legal: LegalMove) -> bool {
        let mut after = *self;
        after.make_elaborately(rules, legal);
        after.ask(rules).all_hold(&rule.provided)
    }

    /// The cells that pass the rule's `place`, judged as if the cell that the tile leaves were empty.
    pub(super) fn places(&self, rules: &Rules, rule: &MoveRule, lifted: Option<Cell>) -> Cells {
        let seat = self.seat;
        let vacated = Cells::from_iter(lifted);
        let occupied = self.board.occupied() - vacated;
        let free = rule.area.of(seat) - occupied;
        let outlook = Outlook { rules, board: &self.board, seat };
        // The directions and the range of a slide, step or jump are those of its path.
        let beside = |tiles: Cells| match rule.range {
            _ if rule.action.travels() => tiles.neighbours(),
            None | Some(1) => outlook.around(tiles, rule.directions),
            Some(range) => outlook.offsets(rule.directions).fold(Cells::EMPTY, |all, step| {
                let reached = std::iter::successors(Some(tiles.leapt(step)), |&end| Some((end & free).leapt(step)));
                reached.take(range.into()).fold(all, |all, cells| all | cells)
            }),
        };
        match rule.place {
            None => Cells::ALL,
            Some(Place::LowestFree) => {
                free - (1..Cell::RANKS).fold(Cells::EMPTY, |above, _| (above | free).toward(Facing::North))
            }
            Some(Place::BesideLast) => self.history.last.newest.map_or(Cells::ALL, |cell| beside(cell.into())),
            Some(Place::BesideOwn) => beside(outlook.tiles(Whose::Own) - vacated),
            Some(Place::Apart) => !beside(occupied),
            Some(Place::Farthest) => lifted.map_or(Cells::EMPTY, |from| {
                let reach = rule.area.of(seat) & rule.paths.reach(seat, from);
                let prey = rule.prey.map_or(Cells::EMPTY, |prey| outlook.tiles(prey.whose));
                let end = |step: Offset| {
                    let (way, blocker) = step.run(from, reach & (free | self.passable(rules, rule)));
                    let stops = (way & (free | prey)) | (Cells::from_iter(blocker) & prey & reach);
                    stops.into_iter().max_by_key(|&cell| from.distance(cell))
                };
                Offset::KING.into_iter().filter_map(end).collect()
            }),
        }
    }
}
