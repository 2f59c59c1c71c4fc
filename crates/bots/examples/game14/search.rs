//! Iterative principal-variation search with a table that lasts the game, killers, history and a capture search.

use std::time::{Duration, Instant};

use crate::board::{Board, beside, cells};

const WIN: i32 = 30_000;
const WON: i32 = 29_000;
const MOST_PLIES: usize = 64;
const TABLE_SIZE: usize = 1 << 18;

/// From and to.
type Slide = (u8, u8);

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    best: Slide,
    /// What the score is known to lie between.
    bounds: (i16, i16),
    depth: i8,
}

pub struct Specialist {
    /// Whether it also guards its goal, extends threats, tries null moves and reduces late moves.
    is_enhanced: bool,
    table: Vec<Entry>,
    history: Vec<[[i32; 64]; 64]>,
    killers: [Slide; MOST_PLIES],
    moves: Vec<(i32, Slide)>,
    best: Option<Slide>,
    deadline: Instant,
    is_late: bool,
    pub nodes: u64,
}

impl Specialist {
    pub fn new(is_enhanced: bool) -> Self {
        Self {
            is_enhanced,
            table: vec![Entry { depth: -1, ..Entry::default() }; TABLE_SIZE],
            history: vec![[[0; 64]; 64]; 2],
            killers: [(0, 0); MOST_PLIES],
            moves: Vec::new(),
            best: None,
            deadline: Instant::now(),
            is_late: false,
            nodes: 0,
        }
    }

    /// The best slide, for a mover who cannot reach the goal at once.
    pub fn choose(&mut self, board: &Board, time: Duration) -> Option<(usize, usize)> {
        (self.deadline, self.is_late, self.best) = (Instant::now() + time, false, None);
        self.history.iter_mut().flatten().flatten().for_each(|score| *score /= 4);
        for depth in 1..40 {
            if self.search(board, depth, -WIN, WIN, 0).abs() > WON || self.is_late {
                break;
            }
        }
        self.best.map(|(from, to)| (from.into(), to.into()))
    }

    fn list(&mut self, board: &Board, wanted: u64, hashed: Slide, ply: usize) {
        let enemies = board.tiles[board.mover ^ 1];
        for from in cells(board.tiles[board.mover]) {
            for to in cells(board.landings(from, wanted)) {
                let slide = (from as u8, to as u8);
                let prey = beside(1 << to) & enemies;
                let bonus = match slide {
                    _ if slide == hashed => 1 << 30,
                    _ if prey != 0 => (cells(prey).count() as i32) << 26,
                    _ if slide == self.killers[ply] => 1 << 25,
                    _ => 0,
                };
                self.moves.push((bonus + self.history[board.mover][from % 64][to % 64], slide));
            }
        }
    }

    fn search(&mut self, board: &Board, depth: i32, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        self.nodes += 1;
        self.is_late |= self.nodes.is_multiple_of(256) && Instant::now() >= self.deadline;
        if board.tiles[board.mover] == 0 {
            return ply as i32 - WIN;
        }
        if board.runner(board.mover).is_some() {
            return WIN - ply as i32 - 1;
        }
        let estimate = board.estimate() + if self.is_enhanced { board.guards() } else { 0 };
        let is_threatened = board.runner(board.mover ^ 1).is_some();
        let depth = depth + i32::from(self.is_enhanced && is_threatened && depth > 0 && ply < 16);
        let captures_only = depth <= 0 && !is_threatened;
        if ply + 1 == MOST_PLIES || (captures_only && estimate >= beta) {
            return estimate;
        }
        let slot = board.key as usize % TABLE_SIZE;
        let known = (depth > 0).then(|| self.table[slot]).filter(|entry| entry.key == board.key);
        if let Some(Entry { bounds, .. }) = known.filter(|entry| ply > 0 && i32::from(entry.depth) >= depth) {
            let low = i32::from(bounds.0);
            let high = i32::from(bounds.1);
            if low >= beta || low == high || high <= alpha {
                return if low >= beta { low } else { high };
            }
        }
        let may_skip = self.is_enhanced && !is_threatened && depth >= 2 && beta - alpha == 1 && estimate >= beta;
        if may_skip && -self.search(&board.passed(), depth - 3, -beta, 1 - beta, ply + 1) >= beta {
            return beta;
        }

        let first = self.moves.len();
        let floor = alpha;
        let wanted = if captures_only { beside(board.tiles[board.mover ^ 1]) } else { u64::MAX };
        self.list(board, wanted, known.map_or((0, 0), |entry| entry.best), ply);
        let end = self.moves.len();
        let mut best = (if captures_only || first == end { estimate } else { -WIN }, (0, 0));
        alpha = alpha.max(best.0);
        for index in first..end {
            let next_best = (index..end).max_by_key(|&at| self.moves[at].0).unwrap_or(index);
            self.moves.swap(index, next_best);
            let (order, slide) = self.moves[index];
            if captures_only && estimate + 135 * (order >> 26) + 35 <= alpha {
                break;
            }
            let next = board.after(slide.0.into(), slide.1.into());
            let is_dull = self.is_enhanced && depth >= 3 && index > first + 3 && order < 1 << 25 && !is_threatened;
            let less = if is_dull { 1 + i32::from(index > first + 12) } else { 0 };
            let mut score = alpha + 1;
            if index > first && depth > 0 && (less > 0 || beta - alpha > 1) {
                score = -self.search(&next, depth - 1 - less, -alpha - 1, -alpha, ply + 1);
            }
            if score > alpha {
                score = -self.search(&next, depth - 1, -beta, -alpha, ply + 1);
            }
            if self.is_late {
                break;
            }
            if score > best.0 {
                (best, alpha) = ((score, slide), alpha.max(score));
                self.best = if ply == 0 { Some(slide) } else { self.best };
            }
            if score >= beta {
                if depth > 0 {
                    self.history[board.mover][usize::from(slide.0)][usize::from(slide.1)] += depth * depth;
                    self.killers[ply] = if order < 1 << 26 { slide } else { self.killers[ply] };
                }
                break;
            }
        }
        self.moves.truncate(first);
        if depth > 0 && !self.is_late {
            // A win's distance depends on the ply, so the table keeps only that it is one.
            let low = if best.0 > floor { best.0.min(WON) } else { -WIN };
            let high = if best.0 < beta { best.0.max(-WON) } else { WIN };
            let bounds = (if low < -WON { -WIN } else { low } as i16, if high > WON { WIN } else { high } as i16);
            self.table[slot] = Entry { key: board.key, best: best.1, bounds, depth: depth as i8 };
        }
        best.0
    }
}
