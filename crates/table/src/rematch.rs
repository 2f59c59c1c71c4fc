//! Another game for the same company.

use quadradomino_rules::Seat;

use crate::{Event, Moment, Setup, Table, TableError, chair::Chair, counting::Origin, ending::Exits, event::Change};

impl Table {
    /// The setup of another game for the same company, whose keys carry over, and the event that points to it as `id`.
    ///
    /// With `entropy` the deal is new and everyone moves one seat on. Without, deal and seats are the same again.
    pub fn rematch(
        &self,
        key: &str,
        id: &str,
        entropy: Option<[u8; 32]>,
        now: Moment,
    ) -> Result<(Setup, Event), TableError> {
        self.asker(key)?;
        if !self.setup.local && !self.is_over() {
            return Err(TableError::GameNotOver);
        }
        if !self.setup.local && self.rematch.is_some() {
            return Err(TableError::RematchMade);
        }
        let is_same_deal = entropy.is_none();
        let mut setup = Setup {
            created: now.time,
            chosen_deal: is_same_deal,
            chairs: self.chairs.iter().map(Chair::back_in).collect(),
            moves: Vec::new(),
            exits: Exits::default(),
            origin: Some(if is_same_deal && self.origin != Origin::Dealt { Origin::Arranged } else { Origin::Dealt }),
            // Against people everyone has seen the same tiles. The computer remembers none of them.
            helped: is_same_deal && self.setup.local && self.played.iter().any(|played| played.revealed),
            strict_clocks: true,
            ..self.setup.clone()
        };
        if let Some(entropy) = entropy {
            setup.deal = self.game.rules().deal_from_entropy(entropy);
            self.move_seats_on(&mut setup.chairs);
        }
        Ok((setup, Change::Rematched { table: id.to_owned() }.at(now)))
    }

    /// Turns the seats by the fewest places that keep partners together.
    fn move_seats_on(&self, chairs: &mut [Chair]) {
        let (rules, seats) = (self.game.rules(), self.game.position().seats());
        let moved = |seat: Seat, by: usize| seats.into_iter().cycle().nth(seat.index() + by).unwrap_or(seat);
        let keeps_sides = |by: &usize| {
            seats.into_iter().all(|seat| {
                rules.team(seat).into_iter().all(|mate| rules.team(moved(seat, *by)).contains(moved(mate, *by)))
            })
        };
        chairs.rotate_right((1..seats.len()).find(keeps_sides).unwrap_or(0));
    }
}
