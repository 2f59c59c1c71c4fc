//! Game 14 and nothing else, on one 64-bit word: bit `8 * (rank - 1) + file`, for the ranks 1 to 8.

use quadradomino_rules::{Cell, Cells, Group, Move, Position};

const CENTRE: u64 = 0x7E7E_7E7E_7E7E_7E7E;
/// North, east, south and west, as shifts of the word.
const SIDES: [i32; 4] = [8, 1, -8, -1];
const SLIDES: [i32; 8] = [8, 1, 9, 7, -8, -1, -9, -7];
/// For each side, the cell in front of its goal (E8, E1) and the slides that lead away from the goal.
const GATES: [i32; 2] = [60, 4];
const FROM_GOAL: [[(i32, usize); 3]; 2] = [[(60, 4), (59, 6), (61, 7)], [(4, 0), (3, 3), (5, 2)]];
const ADVANCEMENT: [i32; 8] = [0, 2, 5, 9, 14, 20, 27, 35];

const fn shift(bits: u64, by: i32) -> u64 {
    (if by > 0 { bits << by } else { bits >> -by }) & CENTRE
}

static RAYS: [[u64; 8]; 64] = {
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let mut at = shift(1 << (index / 8), SLIDES[index % 8]);
        while at != 0 {
            rays[index / 8][index % 8] |= at;
            at = shift(at, SLIDES[index % 8]);
        }
        index += 1;
    }
    rays
};

pub fn cells(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(cell)
    })
}

pub fn beside(bits: u64) -> u64 {
    (bits << 8 | bits << 1 | bits >> 8 | bits >> 1) & CENTRE
}

pub fn written(from: usize, to: usize) -> Move {
    let cell = |bit: usize| Cell::new(bit as u8 % 8, bit as u8 / 8 + 1).expect("a cell of the centre");
    Move::Shift { from: cell(from), to: cell(to) }
}

#[derive(Clone, Copy)]
pub struct Board {
    pub tiles: [u64; 2],
    /// By side and digit, the tiles that show that digit on that side.
    showing: [[u64; 3]; 4],
    /// Each tile's digits less one, two bits a side.
    digits: [u8; 64],
    pub mover: usize,
    pub key: u64,
    /// Material and advancement, for the first side.
    balance: i32,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let mover = position.seat().index();
        let mut board = Self { tiles: [0; 2], showing: [[0; 3]; 4], digits: [0; 64], mover: 0, key: 0, balance: 0 };
        for cell in position.board().face_up() & Cells::CENTRE {
            let piece = position.board().piece(cell).expect("a face-up tile");
            let digits = piece.sides().iter().rev().fold(0, |all, digit| all << 2 | (digit - 1));
            board.toggle(usize::from(piece.tile().group() != Group::Red), cell.index() - 8, digits);
        }
        if mover == 1 { board.passed() } else { board }
    }

    #[inline]
    fn toggle(&mut self, owner: usize, cell: usize, digits: u8) {
        let bit = 1 << cell;
        let cell = cell % 64;
        self.tiles[owner] ^= bit;
        self.digits[cell] = digits;
        for side in 0..4 {
            self.showing[side][usize::from(digits >> (2 * side) & 3).min(2)] ^= bit;
        }
        let hash = ((cell << 9 | owner << 8 | usize::from(digits)) as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.key ^= (hash ^ hash >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(32);
        let worth = if owner == 0 { 100 + ADVANCEMENT[cell / 8] } else { -100 - ADVANCEMENT[7 - cell / 8] };
        self.balance += if self.tiles[owner] & bit != 0 { worth } else { -worth };
    }

    pub fn estimate(&self) -> i32 {
        if self.mover == 0 { self.balance } else { -self.balance }
    }

    /// For the mover, the worth of tiles that stand before the goal that the enemy is making for.
    pub fn guards(&self) -> i32 {
        let worth =
            |tiles: u64, near: u64, far: u64| 30 * (tiles & near).count_ones() + 10 * (tiles & far).count_ones();
        let first = worth(self.tiles[0], 0x38, 0x7C44) as i32 - worth(self.tiles[1], 0x38 << 56, 0x447C << 48) as i32;
        if self.mover == 0 { first } else { -first }
    }

    /// The clean landings of the tile on `from` among `wanted`, the goal apart.
    #[inline]
    pub fn landings(&self, from: usize, wanted: u64) -> u64 {
        let others = (self.tiles[0] | self.tiles[1]) ^ 1 << from;
        let clashes = (0..4).fold(0, |all, side| {
            let digit = usize::from(self.digits[from % 64] >> (2 * side) & 3).min(2);
            all | shift(others & !self.showing[(side + 2) % 4][digit], -SIDES[side])
        });
        let clean = wanted & !clashes & !others;
        if clean == 0 {
            return 0;
        }
        let reached = (0..4).fold(0, |all, line| {
            let up = RAYS[from % 64][line];
            let down = RAYS[from % 64][line + 4];
            let above = up & others;
            let below = 1 << ((down & others) | 1).ilog2();
            all | ((up | down) & (above ^ above.wrapping_sub(below)))
        });
        reached & clean
    }

    /// A tile of `side` that can slide onto its goal.
    #[inline]
    pub fn runner(&self, side: usize) -> Option<usize> {
        let all = self.tiles[0] | self.tiles[1];
        let toward_goal = |cell: usize| self.digits[cell % 64] >> (4 * side) & 3;
        let gate = GATES[side] as usize;
        FROM_GOAL[side].into_iter().find_map(|(mouth, slide)| {
            let lane = (1 << mouth | RAYS[mouth as usize][slide]) & all;
            let nearest = if side == 0 { lane.checked_ilog2()? as usize } else { cells(lane).next()? };
            let is_clean = || all >> gate & 1 == 0 || toward_goal(gate) == self.digits[nearest] >> (4 - 4 * side) & 3;
            (self.tiles[side] >> nearest & 1 != 0 && (nearest == gate || is_clean())).then_some(nearest)
        })
    }

    #[inline]
    pub fn after(&self, from: usize, to: usize) -> Self {
        let mut next = *self;
        let digits = self.digits[from % 64];
        let enemy = self.mover ^ 1;
        next.toggle(self.mover, from, digits);
        next.toggle(self.mover, to, digits);
        // The landing is clean, so every contact is a match.
        cells(beside(1 << to) & self.tiles[enemy]).for_each(|cell| next.toggle(enemy, cell, self.digits[cell % 64]));
        next.passed()
    }

    #[inline]
    pub fn passed(self) -> Self {
        Self { mover: self.mover ^ 1, key: !self.key, ..self }
    }
}
