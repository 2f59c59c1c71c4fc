//! Another game for the same company.

use quadradomino_rules::MatchRecord;

use crate::{
    Event, Moment, Setup, Table, TableError, chair::Chair, counting::Origin, ending::Exits, event::Change,
    order::fresh_deal,
};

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
            deal: self.game.deal().clone(),
            match_record: self.series.as_ref().map(|series| MatchRecord::new(series.record.plan)),
            ..self.setup.clone()
        };
        if let Some(entropy) = entropy {
            setup.deal = fresh_deal(self.game.rules(), setup.even, entropy);
            setup.chairs.rotate_right(self.game.rules().seat_step(self.chairs.len()));
        }
        Ok((setup, Change::Rematched { table: id.to_owned() }.at(now)))
    }
}
