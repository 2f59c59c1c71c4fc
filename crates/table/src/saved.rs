//! A game as its player takes it to another server, or to the static site.

use quadradomino_bots::seeded_deal;
use quadradomino_rules::{Game, MatchRecord, Rng, Seat, Seats, Signal};
use serde::{Deserialize, Serialize};

use crate::{
    Moment, Setup, Table, TableError,
    chair::{Chair, tidy_name},
};

/// Stands for the key of the player who saved the game.
const OWN: &str = "own";

/// A game with one player's seats marked, which counts as it did at its table. It gives away no secret of a game for
/// several seats. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedGame(Setup);

impl Table {
    /// The game for whoever plays `own`, unless it is still going on with other people.
    ///
    /// The tiles that are still unseen in a game for several seats are dealt afresh, from `entropy`. Where hands
    /// are hidden, the present deal starts again.
    pub fn save(&self, own: Seats, entropy: u64) -> Option<SavedGame> {
        let seats = self.game.position().seats();
        if own.is_empty() || !(self.is_over() || (seats - self.computers() - own).is_empty()) {
            return None;
        }
        // The first game of a pair holds the deal of the second.
        if self.is_pair() && self.is_record_secret() && self.series.as_ref().is_some_and(|series| series.deal() > 0) {
            return None;
        }
        let chair =
            |seat: Seat| Chair { key: own.contains(seat).then(|| OWN.into()), ..self.chairs[seat.index()].back_in() };
        let moves = if self.hides_hands() { &[] } else { self.game.moves() };
        Some(SavedGame(Setup {
            deal: match () {
                () if self.hides_hands() => seeded_deal(self.game.rules(), entropy, Signal::NONE).deal,
                () if self.is_record_secret() => self.game.redealt(&mut Rng::new(entropy)),
                () => self.game.deal().clone(),
            },
            match_record: self.series.as_ref().map(|series| MatchRecord::clone(&series.record)),
            chairs: seats.into_iter().map(chair).collect(),
            moves: moves.iter().map(|legal| legal.written()).collect(),
            exits: self.exits.clone(),
            origin: Some(self.origin),
            helped: own.into_iter().any(|seat| self.is_helped(seat)),
            clock: None,
            unproven: self.unproven,
            maybe_from_first_release: self.game.overlooked_ending().is_some(),
            ..self.setup.clone()
        }))
    }
}

impl SavedGame {
    /// A table that stands where the game did, with `key` in the saver's seats. Nothing in a file is taken on trust.
    pub fn restore(self, key: &str, now: Moment) -> Result<Table, TableError> {
        let Self(saved) = self;
        if saved.moves.len() + saved.match_record.as_ref().map_or(0, MatchRecord::length) > Game::MOST_MOVES {
            return Err(TableError::TableFull { limit: Game::MOST_MOVES });
        }
        if saved.chairs.iter().all(|chair| chair.key.is_none()) {
            return Err(TableError::NotSeated);
        }
        let chair = |chair: &Chair| {
            Ok(Chair { name: tidy_name(&chair.name)?, key: chair.key.as_ref().map(|_| key.into()), ..chair.back_in() })
        };
        let chairs: Vec<Chair> = saved.chairs.iter().map(chair).collect::<Result<_, TableError>>()?;
        let seats = (1..=chairs.len()).map_while(Seat::new).collect();
        Table::new(
            Setup { created: now.time, chairs, exits: saved.exits.among(seats), clock: None, ..saved },
            now.signal,
        )
    }
}
