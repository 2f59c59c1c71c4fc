//! The swap rule. A seat stays with its player, and what the two have in the game changes hands.

use super::{Position, history::Modes};
use crate::{Rules, Seat, Seats, vocabulary::Action};

impl Position {
    /// Whether the two seats have changed sides. See [`Rules::in_force`].
    #[inline]
    pub fn is_swapped(&self) -> bool {
        self.modes.contains(Modes::SWAPPED)
    }

    /// Whether the second seat may yet take over the first turn, now or once that turn is over.
    pub fn may_be_swapped(&self, rules: &Rules) -> bool {
        let is_in_time = self.history.turns == 0 || self.can_swap();
        is_in_time
            && !self.modes.contains(Modes::NO_SWAP)
            && rules.moves().iter().any(|rule| rule.action == Action::Swap)
    }

    /// This position as if there were no swap rule, for judging the sides as they stand.
    #[must_use]
    pub fn without_swap(&self) -> Self {
        Self { modes: self.modes | Modes::NO_SWAP, ..*self }
    }

    pub(super) fn can_swap(&self) -> bool {
        let is_second_turn = self.history.turns == 1 && self.seat != Seat::FIRST && self.history.extra_turns == 0;
        is_second_turn && !self.turn.begun && !self.modes.intersects(Modes::SWAPPED | Modes::NO_SWAP)
    }

    /// The seat that began now has the second side, and so the turn.
    pub(super) fn swap(&mut self) {
        self.modes |= Modes::SWAPPED;
        self.hands.swap(0, 1);
        self.earned.swap(0, 1);
        self.highest.swap(0, 1);
        for seats in [&mut self.playing, &mut self.finished, &mut self.put_out] {
            *seats = Seats(seats.0 >> 1 | (seats.0 & 1) << 1);
        }
        self.history.swap();
        self.board.marks.swap_seats();
        self.seat = Seat::FIRST;
    }
}
