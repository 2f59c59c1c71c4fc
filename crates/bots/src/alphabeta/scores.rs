//! Scores: what ended and unfinished positions are worth to the searcher.

use super::MOST_PLIES;

/// The score of a win now. A later one scores a point less for each ply.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are wins.
pub(super) const WON: i32 = WIN - 2 * MOST_PLIES as i32;

/// The table counts the plies to a win from the node, not from the root.
pub(super) fn to_table(score: i32, ply: usize) -> i16 {
    (score + if score.abs() >= WON { score.signum() * ply as i32 } else { 0 }) as i16
}

pub(super) fn from_table(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    score - if score.abs() >= WON { score.signum() * ply as i32 } else { 0 }
}
