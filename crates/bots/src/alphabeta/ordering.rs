//! Lists moves in stages, the likeliest to refute first.

use quadradomino_rules::{Cell, Cells, LegalMove, Move, MoveGroup, Position};

use super::MOST_PLIES;
use crate::judge::Judge;

const HASH_MOVE: i32 = 1 << 28;
const LOUD: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const HISTORY_LIMIT: i32 = 8192;

/// A move in 16 bits. Two moves seldom share one, and then only the order of search suffers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Code(pub u16);

impl Code {
    pub const NONE: Self = Self(u16::MAX);

    #[inline]
    pub fn of(legal: LegalMove) -> Self {
        let (cell, origin, facing) = match legal.written() {
            Move::Shift { from, to } => (to.index(), from.index(), 0),
            Move::Transfer { from, to, facing } => (to.index(), from.index(), facing.index()),
            Move::LayFromHand { tile, to, facing } => (to.index(), Cell::COUNT + tile.index(), facing.index()),
            Move::Lay { to, facing } => (to.index(), to.index(), facing.index()),
            Move::TakePair(first, second) => (first.index(), second.index(), 0),
            other => (other.source().map_or(0, Cell::index), 127, usize::from(other.source().is_none())),
        };
        Self((facing << 14 | origin << 7 | cell) as u16)
    }

    /// The cell by which the move differs from others of its group.
    #[inline]
    fn cell(self) -> Cells {
        let index = (self.0 & 127) as u8;
        Cell::new(index % Cell::FILES, index / Cell::FILES).map_or(Cells::EMPTY, Cells::from)
    }

    #[inline]
    fn path(self) -> usize {
        usize::from(self.0 & 0x3FFF)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub legal: LegalMove,
    /// It takes, scores or wins.
    pub is_loud: bool,
    /// About what it adds to the mover's lead.
    pub gain: i16,
    pub order: i32,
}

impl Candidate {
    /// It refuted something before.
    pub fn is_proven(&self) -> bool {
        self.order >= KILLER
    }
}

/// The moves of every node on the present line, end to end, and what earlier nodes taught about their order.
pub(super) struct Lists {
    pub moves: Vec<Candidate>,
    /// The quiet moves, not yet listed one by one.
    pub waiting: Vec<MoveGroup>,
    history: Vec<i16>,
    killers: [[Code; 2]; MOST_PLIES],
}

impl Lists {
    pub fn new() -> Self {
        let killers = [[Code::NONE; 2]; MOST_PLIES];
        Self { moves: Vec::new(), waiting: Vec::new(), history: vec![0; 2 << 14], killers }
    }

    #[inline]
    fn slot(position: &Position, code: Code) -> usize {
        (position.seat().index() & 1) << 14 | code.path()
    }

    /// Lists the loud moves and the table's move, and sets the rest aside. Returns the number of groups.
    #[inline]
    pub fn add_loud(&mut self, judge: &Judge, position: &Position, hashed: Code, keep_quiet: bool) -> usize {
        let seat = position.seat();
        let hashed_cell = hashed.cell();
        let mut groups = 0;
        judge.for_each_group(position, |group, targets| {
            groups += 1;
            let loud = group.only(targets.cells);
            for (cell, legal) in loud.cells().into_iter().zip(loud.moves()) {
                let advance = group.piece().map_or(0, |_| judge.advance(seat, group.source(), cell));
                let gain = targets.gain(position, &group, cell) + advance;
                let code = Code::of(legal);
                let learnt = i32::from(self.history[Self::slot(position, code)]);
                let order = if code == hashed { HASH_MOVE } else { LOUD + 128 * gain + learnt };
                self.moves.push(Candidate { legal, is_loud: true, gain: gain as i16, order });
            }
            if keep_quiet {
                let mut quiet = group.only(!targets.cells);
                if let Some(legal) = quiet.only(hashed_cell).moves().find(|&legal| Code::of(legal) == hashed) {
                    self.moves.push(Candidate { legal, is_loud: false, gain: 0, order: HASH_MOVE });
                    quiet = quiet.only(!hashed_cell);
                }
                self.waiting.push(quiet);
            }
        });
        groups
    }

    /// Lists those of the moves set aside since `first` that concern the `wanted` cells.
    #[inline]
    pub fn add_quiet(&mut self, judge: &Judge, position: &Position, first: usize, wanted: Cells, ply: usize) {
        let [killer, older_killer] = self.killers[ply];
        for group in &self.waiting[first..] {
            let group = group.only(wanted);
            for (cell, legal) in group.cells().into_iter().zip(group.moves()) {
                let gain = group.piece().map_or(0, |_| judge.advance(position.seat(), group.source(), cell));
                let order = match Code::of(legal) {
                    code if code == killer => KILLER + 1,
                    code if code == older_killer => KILLER,
                    code => 16 * gain + i32::from(self.history[Self::slot(position, code)]),
                };
                self.moves.push(Candidate { legal, is_loud: false, gain: gain as i16, order });
            }
        }
    }

    /// Brings the best of the moves from `index` on to that place. Most nodes need only the first few.
    #[inline]
    pub fn pick(&mut self, index: usize, picked: usize) -> Option<Candidate> {
        const PICKS_BEFORE_SORTING: usize = 6;
        let rest = self.moves.get_mut(index..)?;
        if picked < PICKS_BEFORE_SORTING {
            let best = (0..rest.len()).max_by_key(|&at| rest[at].order)?;
            rest.swap(0, best);
        } else if picked == PICKS_BEFORE_SORTING {
            rest.sort_unstable_by_key(|candidate| -candidate.order);
        }
        rest.first().copied()
    }

    /// Remembers that the move at `index` refuted, and that those from `first` up to it did not.
    pub fn learn(&mut self, position: &Position, first: usize, index: usize, depth: i32, ply: usize) {
        let best = self.moves[index];
        let bonus = (depth * depth * 24).min(1600);
        let code = Code::of(best.legal);
        let killers = &mut self.killers[ply];
        if !best.is_loud && killers[0] != code {
            *killers = [code, killers[0]];
        }
        for (tried, age) in self.moves[first..=index].iter().rev().zip(0..24) {
            let entry = &mut self.history[Self::slot(position, Code::of(tried.legal))];
            let change = if age == 0 { bonus } else { -bonus };
            *entry += (change - i32::from(*entry) * bonus / HISTORY_LIMIT) as i16;
        }
    }
}
