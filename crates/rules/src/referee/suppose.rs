//! Positions that no move leads to, for search that asks "what if".

use super::Position;
use crate::Seat;

impl Position {
    /// This position as if it were the turn of `seat`, which shows what that seat threatens.
    ///
    /// `None` in the middle of a turn, once the game is over, or if `seat` is no longer playing.
    #[inline]
    pub fn with_turn(&self, seat: Seat) -> Option<Self> {
        (!self.is_mid_turn() && !self.has_ended() && self.playing().contains(seat)).then_some(Self { seat, ..*self })
    }
}
