//! Which moves get less than a full search, or none.

use quadradomino_rules::{Position, Seat};

use super::{
    Searcher,
    node::{Node, Window},
    ordering::Candidate,
    scores::WON,
};
use crate::judge::POINT;

const SAFE_LEAD_A_PLY: i32 = POINT * 7 / 10;
const MOST_GAIN_A_PLY: i32 = POINT * 9 / 10;

impl Searcher<'_> {
    /// A score, if the mover is so far ahead that even doing nothing would do.
    #[inline]
    pub fn cut_short(
        &mut self,
        at: &Position,
        rival: Option<Seat>,
        lead: i32,
        depth: i32,
        beta: i32,
        ply: usize,
    ) -> Option<i32> {
        let rival = rival.filter(|_| self.may_stand && lead >= beta)?;
        if depth <= 3 && lead - SAFE_LEAD_A_PLY * depth >= beta {
            return Some(lead);
        }
        // The null move: let the rival move twice running, and see whether the lead survives a shallower search.
        if depth < 2 || self.skipped_at == Some(ply - 1) {
            return None;
        }
        let earlier = self.skipped_at.replace(ply);
        let score = at.with_turn(rival).map(|skipped| {
            self.after(at.seat(), &skipped, (depth - 3 - depth / 4).max(0), Window::above(beta - 1), ply + 1)
        });
        self.skipped_at = earlier;
        score.filter(|&score| score >= beta).map(|score| score.min(WON - 1))
    }

    /// Whether a move that gains so little is too far behind to catch up in the plies that are left.
    #[inline]
    pub fn is_futile(&self, node: &Node, gain: i32, alpha: i32) -> bool {
        node.standing.is_some_and(|lead| node.depth <= 3 && lead + gain + MOST_GAIN_A_PLY * (node.depth - 1) <= alpha)
    }

    #[inline]
    pub fn can_skip(&self, node: &Node, candidate: &Candidate, tried: i32, alpha: i32) -> bool {
        let is_late = node.standing.is_some() && node.depth <= 4 && tried >= 6 + 3 * node.depth * node.depth;
        match candidate.is_loud {
            true => is_late && tried >= 12 * node.depth,
            false => is_late || (!candidate.is_proven() && self.is_futile(node, candidate.gain.into(), alpha)),
        }
    }
}

/// How many plies less a move gets for coming late in the order.
#[inline]
pub(super) fn reduction(candidate: &Candidate, depth: i32, tried: i32) -> i32 {
    if depth < 3 || tried < 2 {
        return 0;
    }
    let plies = (2 + depth.ilog2() as i32 * tried.ilog2() as i32) / 3;
    (plies - i32::from(candidate.is_proven())).clamp(0, depth - 2)
}
