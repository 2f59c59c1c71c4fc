//! For whom a view is made.

use quadradomino_rules::{Position, Rules, Seat, Seats, Sight, State};

use crate::Table;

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

impl Table {
    /// Whether views can differ from seat to seat.
    pub fn has_secret_hands(&self) -> bool {
        self.game.rules().has_secret_hands()
    }

    /// Whether views now differ from seat to seat.
    pub fn hides_hands(&self) -> bool {
        self.has_secret_hands() && !self.is_deal_over()
    }

    /// Of several seats at one device, a view is for the one that is to move, or else the one that moved last.
    pub(crate) fn audience(&self, seats: Seats) -> Audience {
        if !self.hides_hands() {
            return Audience::Everyone;
        }
        let movers = self.played.iter().rev().map(|played| played.seat);
        let mut latest = std::iter::once(self.game.position().seat()).chain(movers).chain(self.game.position().seats());
        latest.find(|&seat| seats.contains(seat)).map_or(Audience::Spectator, Audience::Seat)
    }

    /// The keys of the people at the table, that of the seat to move first.
    pub fn keys_by_turn(&self) -> Vec<&str> {
        let mut keys: Vec<&str> = Vec::new();
        let in_turn = self.chairs.iter().cycle().skip(self.game.position().seat().index()).take(self.chairs.len());
        for key in in_turn.filter_map(|chair| chair.key.as_deref()) {
            keys.extend((!keys.contains(&key)).then_some(key));
        }
        keys
    }
}
