//! For whom a view is made.

use quadradomino_rules::{Position, Rules, Seat, Sight, State};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Hands are open, or have been shown.
    Everyone,
    Spectator,
    Seat(Seat),
}

impl Audience {
    pub fn seat(self) -> Option<Seat> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    pub fn sees_hand_of(self, seat: Seat) -> bool {
        self == Self::Everyone || self == Self::Seat(seat)
    }

    pub fn sight(self, position: &Position, rules: &Rules) -> Sight {
        match self {
            Self::Everyone => State::of(position, rules).into(),
            _ => Sight::of(position, rules, self.seat()),
        }
    }
}
