//! Which moves get less than a full search, or none.

use super::ordering::Candidate;
use crate::judge::POINT;

pub(crate) const SAFE_LEAD_A_PLY: i32 = POINT * 7 / 10;
pub(crate) const MOST_GAIN_A_PLY: i32 = POINT * 9 / 10;

/// How many plies less a move gets for coming late in the order.
#[inline]
pub(super) fn reduction(candidate: &Candidate, depth: i32, tried: i32) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    let plies = (2 + depth.ilog2() as i32 * tried.ilog2() as i32) / 3;
    (plies - i32::from(candidate.is_proven())).clamp(0, depth - 2)
}
