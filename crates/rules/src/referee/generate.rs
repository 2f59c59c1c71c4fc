//! Finds the legal moves.

use super::{LegalMove, MoveGroup, Position, landing::Landings, overlaps::Offered, steps};
use crate::{
    Cell, Cells, Facing, Move, Piece, Rules, Tile,
    kit::{Offset, slides},
    vocabulary::{Action, MoveRule, Pick, Whose},
};

/// The indexes of the set bits, lowest first.
#[inline]
pub(super) fn indexes(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

impl Position {
    /// Calls `visit` with groups that hold every legal move once. No group is empty.
    #[inline(always)]
    pub fn for_each_group(&self, rules: &Rules, mut visit: impl FnMut(MoveGroup)) {
        if self.end.is_some() {
            return;
        }
        let rules = rules.in_force(self);
        let (offering, _) = self.visit_rules(rules, 0, &mut visit);
        let has_pass = || indexes(offering).any(|index| rules.moves()[index].action == Action::Pass);
        if (self.may_decline(rules) && !has_pass()) || (offering == 0 && !rules.is_patience()) {
            visit(MoveGroup::BARE_PASS);
        }
    }

    /// Visits the groups of each rule in force, but for those `put_off`, on which no other may depend.
    /// Gives the rules that had a move, and those in force that were put off; one bit each.
    #[inline(always)]
    pub(super) fn visit_rules(&self, rules: &Rules, put_off: u32, mut visit: impl FnMut(MoveGroup)) -> (u32, u32) {
        let mut offering = 0;
        let mut waiting = 0;
        let mut offered = Offered::default();
        for index in indexes(self.rules_in_question(rules)) {
            let rule = &rules.moves()[index];
            if offering & rule.paths.yields_to != 0 || !self.ask(rules).all_hold(&rule.when) {
                continue;
            }
            if put_off >> index & 1 != 0 {
                waiting |= 1 << index;
                continue;
            }
            let rivals = offering & rule.paths.rivals;
            if rivals != 0 || rule.paths.is_sifted {
                if let Some(groups) = self.pruned(rules, index, rivals, &mut offered) {
                    offering |= 1 << index;
                    groups.into_iter().for_each(&mut visit);
                }
                continue;
            }
            self.groups_of(rules, index, |group| {
                offering |= 1 << index;
                visit(group);
            });
        }
        (offering, waiting)
    }

    /// The moves of a rule that pass every test and are no rival's; `None` if none passes, a rival's or not.
    #[cold]
    #[inline(never)]
    fn pruned(&self, rules: &Rules, index: usize, rivals: u32, offered: &mut Offered) -> Option<Vec<MoveGroup>> {
        let mut groups = None;
        self.visit_groups_by_reference(rules, index, &mut |group| {
            let group = self.sifted(rules, group);
            if !group.cells.is_empty() {
                let own = group.only(offered.left_of(self, rules, rivals, group));
                groups.get_or_insert_with(Vec::new).extend((!own.cells.is_empty()).then_some(own));
            }
        });
        groups
    }

    /// The kinds of move that are legal now, one bit each.
    pub(crate) fn legal_rules(&self, rules: &Rules) -> u32 {
        let mut legal = 0;
        self.for_each_group(rules, |group| legal |= 1u32.checked_shl(group.rule.into()).unwrap_or(0));
        legal
    }

    /// Every legal move once; none if the game is over.
    pub fn legal_moves(&self, rules: &Rules) -> Vec<LegalMove> {
        let mut moves = Vec::new();
        self.append_legal_moves(rules, &mut moves);
        moves
    }

    /// Adds every legal move to `moves`, so that a search can reuse one list.
    pub fn append_legal_moves(&self, rules: &Rules, moves: &mut Vec<LegalMove>) {
        self.for_each_group(rules, |group| moves.extend(group.moves()));
    }

    /// The number of legal moves.
    pub fn count_moves(&self, rules: &Rules) -> usize {
        let mut count = 0;
        self.for_each_group(rules, |group| count += group.cells.len());
        count
    }

    /// The legal move that is written so, if there is one. [`Position::check`] also says why not.
    pub fn find(&self, rules: &Rules, written: Move) -> Option<LegalMove> {
        let mut found = None;
        self.for_each_group(rules, |group| found = found.or(group.find(written)));
        found
    }

    /// The rules that this part of a turn could use, before their own conditions are asked; one bit each.
    #[inline]
    pub(super) fn rules_in_question(&self, rules: &Rules) -> u32 {
        if self.held.is_some() {
            return rules.while_holding;
        }
        let allowed = match steps::current(self, rules).and_then(|cursor| cursor.step(rules)) {
            Some(step) => step.moves,
            None if rules.turn().is_empty() => u32::MAX,
            None => 0,
        };
        allowed & !rules.while_holding & (u32::MAX >> (32 - rules.moves().len()))
    }

    /// Whether a rule has a move here, leaving aside any rule that comes first.
    pub(crate) fn offers(&self, rules: &Rules, index: usize) -> bool {
        self.first_move_of(rules, index).is_some()
    }

    pub(super) fn first_move_of(&self, rules: &Rules, index: usize) -> Option<LegalMove> {
        let mut first = None;
        if self.ask(rules).all_hold(&rules.moves()[index].when) {
            self.groups_of(rules, index, |group| first = first.or_else(|| self.sifted(rules, group).moves().next()));
        }
        first
    }

    /// The tiles on the board that a rule may act on.
    #[inline(always)]
    pub(super) fn sources(&self, rules: &Rules, rule: &MoveRule) -> Cells {
        let board = &self.board;
        let seat = self.seat;
        let side_up = if rule.action.is_for_face_down() { board.face_down() } else { board.face_up() };
        let tiles = board.select(rules.selection(seat, rule.tiles)) & side_up & rule.from.of(seat) & steps::movable(self, rules);
        match rule.pick {
            None => tiles,
            Some(Pick::LowestRank) => tiles & tiles.first().map_or(Cells::EMPTY, Cells::rank_of),
            Some(Pick::BesideFaceUp) => tiles & board.face_up().neighbours(),
            Some(Pick::MatchingOwn) => {
                let own = rules.tiles_on(board, seat, Whose::Own);
                let matching = |all, side: Facing| all | (board.matched(side) & own.toward(side.opposite()));
                tiles & Facing::ALL.into_iter().fold(Cells::EMPTY, matching)
            }
            Some(Pick::FreeSide) => {
                let is_closed = |closed, side: Facing| closed & board.occupied().toward(side);
                tiles - Facing::ALL.into_iter().fold(Cells::ALL, is_closed)
            }
            Some(Pick::LastLanded) => tiles & Cells::from_iter(self.history.last.newest),
            Some(Pick::NotLastLanded) => tiles - Cells::from_iter(self.history.last.newest),
        }
    }

    /// The held tile, if the rule is for such a tile.
    #[inline]
    pub(super) fn held_for(&self, rules: &Rules, rule: &MoveRule) -> Option<Tile> {
        self.held.filter(|&tile| rule.tiles == Whose::Any || rules.tiles(self.seat, rule.tiles).contains(tile))
    }

    /// Calls `visit` with the non-empty groups of one rule, whatever its conditions and precedence.
    #[inline(always)]
    pub(super) fn groups_of(&self, rules: &Rules, index: usize, mut visit: impl FnMut(MoveGroup)) {
        // A copy for each caller is faster natively. In a browser it is not, and would add 80 kB to the engine.
        if cfg!(target_family = "wasm") {
            self.visit_groups_by_reference(rules, index, &mut visit);
        } else {
            self.visit_groups(rules, index, visit);
        }
    }

    #[inline(never)]
    fn visit_groups_by_reference(&self, rules: &Rules, index: usize, visit: &mut dyn FnMut(MoveGroup)) {
        self.visit_groups(rules, index, visit);
    }

    #[inline(always)]
    fn visit_groups(&self, rules: &Rules, index: usize, mut visit: impl FnMut(MoveGroup)) {
        let rule = &rules.moves()[index];
        let action = rule.action;
        let index = index as u8;
        let single = |legal: bool| MoveGroup::single(action, index).only(if legal { Cells::ALL } else { Cells::EMPTY });
        let mut offer = |group: MoveGroup| {
            if !group.cells.is_empty() {
                visit(group);
            }
        };
        let group = match action {
            Action::Pass => single(true),
            Action::Swap => single(self.can_swap()),
            Action::Draw => single(self.stock_size(rules.stock_of(self.seat)) > 0),
            Action::Keep | Action::Drop => single(self.held_for(rules, rule).is_some()),
            Action::Open | Action::Reveal | Action::Choose | Action::Take | Action::Exit => MoveGroup::on(action, index, self.sources(rules, rule)),
            Action::TakePair if rule.paths.lists_pairs_by_first => {
                let mut later = self.sources(rules, rule);
                return later.into_iter().for_each(|first| {
                    later -= first.into();
                    offer(MoveGroup::pairs_of(index, first, self.partners(rule.pair, first, later)));
                });
            }
            Action::TakePair => {
                let tiles = self.sources(rules, rule);
                return [Facing::North, Facing::East].into_iter().for_each(|side| {
                    let firsts = tiles & self.board.matched(side) & tiles.toward(side.opposite());
                    offer(MoveGroup { piece: Piece::new(Tile::FIRST, side), ..MoveGroup::on(action, index, firsts) });
                });
            }
            _ => {
                let landed = |from: Option<Cell>, piece, cells| {
                    offer(MoveGroup { cells, action, rule: index, from: from.unwrap_or(Cell::FIRST), piece });
                };
                return self.landings_of(rules, rule, landed);
            }
        };
        offer(group);
    }

    /// Calls `visit` with each piece that the rule could land, the cell that it leaves and the cells open to it.
    #[inline(always)]
    fn landings_of(&self, rules: &Rules, rule: &MoveRule, mut visit: impl FnMut(Option<Cell>, Piece, Cells)) {
        let board = &self.board;
        let seat = self.seat;
        let landings = Landings::new(self, rules, rule);
        let free = self.open_cells(rules, rule);
        let facings = rule.paths.facings(seat);
        match rule.action {
            Action::Lay | Action::LayFromHand | Action::LayFromStock => {
                let tiles = match rule.action {
                    Action::Lay => self.held_for(rules, rule).into_iter().collect(),
                    Action::LayFromStock => self.stock(rules.stock_of(seat)).first().copied().into_iter().collect(),
                    _ => self.hand(seat) & rules.tiles(seat, rule.tiles),
                };
                for tile in tiles {
                    landings.each_facing(tile, None, free & landings.anchored(None), facings, &mut visit);
                }
            }
            Action::Transfer | Action::Turn => {
                let stuck = if rule.action == Action::Turn {
                    landings.unable_to_turn() | !landings.anchored(None)
                } else {
                    Cells::EMPTY
                };
                for from in self.sources(rules, rule) - stuck {
                    let piece = board.stored(from);
                    let anchored = landings.anchored(Some(from));
                    let (cells, facings) = match rule.action {
                        Action::Turn => (rule.to.of(seat) & from.into(), facings & !(1 << piece.facing().index())),
                        _ => (free - from.into(), facings),
                    };
                    landings.each_facing(piece.tile(), Some(from), cells & anchored, facings, &mut visit);
                }
            }
            _ => {
                for from in self.sources(rules, rule) & self.unblocked(rules, rule) {
                    visit(Some(from), board.stored(from), self.shifts(rules, rule, &landings, from, free - from.into()));
                }
            }
        }
    }

    /// The cells on which a move of this kind may land, whatever the digits and the way there.
    #[inline(always)]
    pub(super) fn open_cells(&self, rules: &Rules, rule: &MoveRule) -> Cells {
        let to = rule.to.of(self.seat);
        let free = to - self.board.occupied();
        rule.prey.map_or(free, |prey| {
            (rules.tiles_on(&self.board, self.seat, prey.whose) & to) | if prey.is_required { Cells::EMPTY } else { free }
        })
    }

    /// The tiles that a move of this kind may go over.
    #[inline(always)]
    pub(super) fn passable(&self, rules: &Rules, rule: &MoveRule) -> Cells {
        rule.over.map_or(Cells::EMPTY, |whose| rules.tiles_on(&self.board, self.seat, whose))
    }

    /// The cells from which a tile is not plainly too hemmed in to make a move of this kind.
    #[inline(always)]
    pub(super) fn unblocked(&self, rules: &Rules, rule: &MoveRule) -> Cells {
        let free = rule.area.of(self.seat) - self.board.occupied();
        match rule.action {
            Action::Slide if rule.prey.is_none() && rule.over.is_none() => free.widened(),
            Action::Jump => Offset::take_offs(rule.paths.steps(self.seat), self.passable(rules, rule), free),
            _ => Cells::ALL,
        }
    }

    /// Those of the open `cells` to which the tile on `from` can go by a move that keeps its direction.
    #[inline(always)]
    pub(super) fn shifts(
        &self,
        rules: &Rules,
        rule: &MoveRule,
        landings: &Landings,
        from: Cell,
        cells: Cells,
    ) -> Cells {
        let board = &self.board;
        let seat = self.seat;
        let near = rule.paths.reach(seat, from) & landings.anchored(Some(from));
        let fitting = landings.fitting(near, board.stored(from), Some(from));
        let outside = !rule.area.of(seat);
        let closed = board.occupied() | outside;
        cells
            & match rule.action {
                Action::Slide if fitting.intersects(cells) => fitting & slides(from, (closed - self.passable(rules, rule)) | outside),
                Action::Jump => {
                    let over = self.passable(rules, rule) - from.into();
                    Offset::jumps(rule.paths.steps(seat), rule.range, from, over, fitting - closed)
                }
                _ => fitting,
            }
    }
}
