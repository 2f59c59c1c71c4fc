//! Asking for a table.

use std::sync::Arc;

use quadradomino_bots::{Dealing, FreshDeal, seeded_deal};
use quadradomino_rules::{Deal, Game, MatchRecord, Record, Rules, Signal, vocabulary::MatchPlan};
use serde::Deserialize;

use crate::{
    Moment, Setup, TableError,
    chair::{Chair, tidy_name},
    clock::TimeControl,
    counting::Origin,
    ending::Exits,
    occupant::Occupant,
    pace::Pace,
    record::Extras,
};

/// A request for a new table.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields, expecting = "a table: an object with `game` and `seats`")]
pub struct Order {
    /// The name of a built-in ruleset.
    game: Option<String>,
    /// The text of a ruleset file, in place of `game`.
    rules: Option<String>,
    /// The text of a game record to go on from, in place of `game`, `rules`, `seed` and `deal`.
    record: Option<String>,
    /// Whom each seat is for. The default is the fewest seats, all open.
    seats: Option<Vec<Occupant>>,
    /// Names for the seats of a local table.
    names: Option<Vec<String>>,
    /// The deal that this seed names. The view tells everyone that the deal was chosen.
    seed: Option<u64>,
    /// Exactly this deal, likewise.
    deal: Option<Deal>,
    /// Deal evenly, if the ruleset's file says that this helps.
    even: Option<bool>,
    /// For a patience, deal only what the solver can win.
    winnable: Option<bool>,
    /// For a patience, deal only what is small and easy to finish.
    gentle: Option<bool>,
    /// Clocks for the people.
    clock: Option<TimeControl>,
    /// How long the table waits for someone who is away. The default is live, unless the clocks have a day or more.
    pace: Option<Pace>,
    /// One device plays every person's seat: joining takes them all, and undo needs nobody's leave.
    local: Option<bool>,
    /// The length of the match, if not what the rules ask for. A seed or a deal is for the first deal.
    #[serde(rename = "match")]
    plan: Option<MatchPlan>,
    #[serde(skip)]
    is_preview: bool,
}

impl Order {
    /// The same game with a person in every seat, all of them at one device. Unless the order chooses a deal, it gets
    /// a plain shuffle, so that nobody waits for a search.
    #[must_use]
    pub fn for_preview(self) -> Self {
        let seats = self.seats.map(|seats| vec![Occupant::Open; seats.len()]);
        Self { local: Some(true), seats, is_preview: true, ..self }
    }

    /// Who had each seat of the order's record, as `seats` would say it, if the record tells.
    pub fn seats_in_record(&self) -> Vec<String> {
        let record = self.record.as_deref().and_then(|text| Record::parse(text).ok());
        record.map(|record| Extras::of(&record).seats).unwrap_or_default().iter().map(ToString::to_string).collect()
    }

    /// Checks the request and deals. `entropy` must be unguessable.
    pub fn into_setup(self, entropy: [u8; 32], now: Moment) -> Result<Setup, TableError> {
        self.check_combination()?;
        self.clock.map_or(Ok(()), TimeControl::check)?;
        let Beginning { game, extras, unproven } = self.begin(entropy, now.signal)?;
        now.signal.check()?;
        let dealing = self.dealing().suited_to(game.rules(), game.players());
        let seats = self.seats.unwrap_or_else(|| vec![Occupant::Open; game.players()]);
        let mut names = self.names.unwrap_or(extras.names).into_iter();
        let mut participants = extras.participants.into_iter();
        let chair = |occupant| {
            let participant = participants.next().unwrap_or_default();
            let name = tidy_name(&names.next().unwrap_or_default())?;
            Ok(match occupant {
                Occupant::Open => Chair { participant, name, ..Chair::default() },
                Occupant::Bot(level) => Chair { participant, bot: Some(level), ..Chair::default() },
            })
        };
        let Record { game: name, rules, deal, .. } = Record::from(&game);
        Ok(Setup {
            format: Setup::FORMAT,
            created: now.time,
            game: name,
            rules,
            dealing,
            deal,
            unproven,
            local: self.local.unwrap_or(false),
            chairs: seats.into_iter().map(chair).collect::<Result<_, TableError>>()?,
            clock: self.clock,
            moves: game.moves().iter().map(|legal| legal.written()).collect(),
            exits: Exits::among(extras.exits, game.position().seats()),
            origin: Some(if self.record.is_some() { Origin::Imported } else { dealing.into() }),
            helped: false,
            pace: self.pace,
            strict_clocks: true,
            maybe_from_first_release: game.overlooked_ending().is_some(),
            match_record: match self.record {
                Some(_) => extras.match_record,
                None => Some(self.plan.unwrap_or(game.rules().match_plan()))
                    .filter(|&plan| plan != MatchPlan::SINGLE)
                    .map(MatchRecord::new),
            },
        })
    }

    fn check_combination(&self) -> Result<(), TableError> {
        let seed = self.seed.is_some();
        let deal = self.deal.is_some();
        let others = [
            ("game", self.game.is_some()),
            ("rules", self.rules.is_some()),
            ("seed", seed),
            ("deal", deal),
            ("match", self.plan.is_some()),
        ];
        match others.into_iter().find(|&(_, given)| given && self.record.is_some()) {
            Some((other, _)) => Err(TableError::NotBoth { one: "record", other }),
            None if seed && deal => Err(TableError::NotBoth { one: "seed", other: "deal" }),
            None => Ok(()),
        }
    }

    /// Of several that the order asks for, the most particular.
    fn dealing(&self) -> Dealing {
        let asked = [
            (self.deal.is_some() || self.record.is_some(), Dealing::Given),
            (self.seed.is_some(), Dealing::Seeded),
            (self.is_preview, Dealing::Given),
            (self.gentle == Some(true), Dealing::Gentle),
            (self.winnable == Some(true), Dealing::Winnable),
            (self.even == Some(true), Dealing::Even),
        ];
        asked.into_iter().find(|&(is_asked, _)| is_asked).map_or(Dealing::Shuffled, |(_, dealing)| dealing)
    }

    fn begin(&self, entropy: [u8; 32], signal: Signal) -> Result<Beginning, TableError> {
        let players = self.seats.as_ref().map(Vec::len);
        if let Some(text) = &self.record {
            let mut record = Record::parse(text)?;
            let match_record = record.of_match()?;
            if record.moves.len() + match_record.as_ref().map_or(0, MatchRecord::length) > Game::MOST_MOVES {
                return Err(TableError::TableFull { limit: Game::MOST_MOVES });
            }
            record.players = players.or(record.players);
            let extras = Extras { match_record, ..Extras::of(&record) };
            return Ok(Beginning { game: record.replay_heeding(signal)?, extras, unproven: false });
        }
        let rules = Arc::new(Rules::named_or_written(self.game.as_deref(), self.rules.as_deref())?);
        let players = players.unwrap_or(rules.fewest_seats());
        let FreshDeal { deal, unproven } = match (&self.deal, self.seed) {
            (Some(deal), _) => deal.clone().into(),
            (None, Some(seed)) => seeded_deal(&rules, seed, signal),
            #[allow(clippy::disallowed_methods, reason = "a sample is only looked at")]
            (None, None) if self.is_preview => rules.deal_from_entropy(entropy).into(),
            (None, None) => self.dealing().deal(&rules, players, entropy, signal),
        };
        Ok(Beginning { game: Game::new(rules, players, deal)?, extras: Extras::default(), unproven })
    }
}

/// The game that a table starts with.
struct Beginning {
    game: Game,
    extras: Extras,
    unproven: bool,
}
