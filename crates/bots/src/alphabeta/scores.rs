//! Scores: what ended and unfinished positions are worth to the searcher.

use quadradomino_rules::{Position, Seat, Status};

use super::{MOST_PLIES, Searcher};
use crate::{chances::shares, judge::POINT};

/// The score of a win now. A later one scores a point less for each ply.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are wins.
pub(super) const WON: i32 = WIN - 2 * MOST_PLIES as i32;

impl Searcher<'_> {
    /// Every seat that is not the searcher's partner is taken to play against it.
    #[inline]
    pub fn sign(&self, seat: Seat) -> i32 {
        if self.team.contains(seat) { 1 } else { -1 }
    }

    /// The searcher's score, if nothing that follows can change it.
    #[inline]
    pub fn settled(&self, position: &Position, ply: usize) -> Option<i32> {
        let rules = self.judge.rules;
        let win = WIN - ply as i32;
        if position.has_ended() {
            let outcome = position.standings(rules);
            return Some(match shares(rules, &outcome)[self.seat.index()] {
                _ if position.status(self.seat) == Status::Finished && outcome.firsts().contains(self.seat) => win,
                1.0 => win,
                0.0 => -win,
                _ if rules.scoring().is_none() && !outcome.firsts().contains(self.seat) => -win,
                share => ((share - 0.5) * (8 * POINT) as f32) as i32,
            });
        }
        if self.team.intersects(position.playing()) {
            return None;
        }
        let all = |status| self.team.into_iter().all(|member| position.status(member) == status);
        all(Status::Finished).then_some(win).or(all(Status::PutOut).then_some(-win))
    }

    #[inline]
    pub fn estimate(&self, position: &Position) -> i32 {
        self.sign(position.seat()) * self.judge.lead(position, self.seat).clamp(1 - WON, WON - 1)
    }
}

/// The table counts the plies to a win from the node, not from the root.
pub(super) fn to_table(score: i32, ply: usize) -> i16 {
    (score + if score.abs() >= WON { score.signum() * ply as i32 } else { 0 }) as i16
}

pub(super) fn from_table(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    score - if score.abs() >= WON { score.signum() * ply as i32 } else { 0 }
}
