//! Asking for a table.

use quadradomino_bots::ready_even_deal;
use quadradomino_rules::{Deal, Game, MatchRecord, Record, Rules, vocabulary::MatchPlan};
use serde::Deserialize;

use crate::{
    Moment, Setup, Table, TableError,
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
    /// Deal evenly, if the ruleset comes with deals that the top bot has judged level.
    even: Option<bool>,
    /// Clocks for the people.
    clock: Option<TimeControl>,
    /// How long the table waits for someone who is away. The default is live, unless the clocks have a day or more.
    pace: Option<Pace>,
    /// One device plays every person's seat: joining takes them all, and undo needs nobody's leave.
    local: Option<bool>,
    /// The length of the match, if not what the rules ask for. A seed or a deal is for the first deal.
    #[serde(rename = "match")]
    plan: Option<MatchPlan>,
}

impl Order {
    /// The same game with a person in every seat, all of them at one device.
    #[must_use]
    pub fn for_one_device(self) -> Self {
        Self { local: Some(true), seats: self.seats.map(|seats| vec![Occupant::Open; seats.len()]), ..self }
    }

    /// Who had each seat of the order's record, as `seats` would say it, if the record tells.
    pub fn seats_in_record(&self) -> Vec<String> {
        let record = self.record.as_deref().and_then(|text| Record::parse(text).ok());
        record.map(|record| Extras::of(&record).seats).unwrap_or_default().iter().map(ToString::to_string).collect()
    }

    /// Checks the request and deals. `entropy` must be unguessable.
    pub fn into_setup(self, entropy: [u8; 32], now: Moment) -> Result<Setup, TableError> {
        self.into_setup_by(|rules| rules, entropy, now)
    }

    /// As [`Order::into_setup`], dealing by what `dealer` makes of the rules. A host with a solver can so vet deals.
    pub fn into_setup_by(
        self,
        dealer: fn(Rules) -> Rules,
        entropy: [u8; 32],
        now: Moment,
    ) -> Result<Setup, TableError> {
        self.check_combination()?;
        self.clock.map_or(Ok(()), TimeControl::check)?;
        let (game, extras) = self.game(dealer, entropy)?;
        let seats = self.seats.unwrap_or_else(|| vec![Occupant::Open; game.players()]);
        let mut names = self.names.unwrap_or(extras.names).into_iter();
        let chair = |occupant| {
            let name = tidy_name(&names.next().unwrap_or_default())?;
            Ok(match occupant {
                Occupant::Open => Chair { name, ..Chair::default() },
                Occupant::Bot(level) => Chair { bot: Some(level), ..Chair::default() },
            })
        };
        let chosen_deal = self.seed.is_some() || self.deal.is_some() || self.record.is_some();
        let Record { game: name, rules, deal, .. } = Record::from(&game);
        Ok(Setup {
            format: Setup::FORMAT,
            created: now.time,
            game: name,
            rules,
            deal,
            chosen_deal,
            even: self.even.unwrap_or(false) && !chosen_deal && ready_even_deal(game.rules(), 0).is_some(),
            local: self.local.unwrap_or(false),
            chairs: seats.into_iter().map(chair).collect::<Result<_, TableError>>()?,
            clock: self.clock,
            moves: game.moves().iter().map(|legal| legal.written()).collect(),
            exits: Exits::among(extras.exits, game.position().seats()),
            origin: Some(match (&self.record, &self.deal) {
                (Some(_), _) => Origin::Imported,
                (_, Some(_)) => Origin::Arranged,
                _ => Origin::Dealt,
            }),
            helped: false,
            pace: self.pace,
            strict_clocks: true,
            match_record: match self.record {
                Some(_) => extras.match_record,
                None => Some(self.plan.unwrap_or(game.rules().match_plan()))
                    .filter(|&plan| plan != MatchPlan::SINGLE)
                    .map(MatchRecord::new),
            },
        })
    }

    fn check_combination(&self) -> Result<(), TableError> {
        let (seed, deal) = (self.seed.is_some(), self.deal.is_some());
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

    fn game(&self, dealer: fn(Rules) -> Rules, entropy: [u8; 32]) -> Result<(Game, Extras), TableError> {
        let players = self.seats.as_ref().map(Vec::len);
        if let Some(text) = &self.record {
            let mut record = Record::parse(text)?;
            let match_record = record.of_match()?;
            if record.moves.len() + match_record.as_ref().map_or(0, MatchRecord::length) > Table::MOST_CHANGES {
                return Err(TableError::TableFull { limit: Table::MOST_CHANGES });
            }
            record.players = players.or(record.players);
            return Ok((record.replay()?, Extras { match_record, ..Extras::of(&record) }));
        }
        let rules = dealer(Rules::named_or_written(self.game.as_deref(), self.rules.as_deref())?);
        let dealt = || {
            self.seed.map_or_else(|| fresh_deal(&rules, self.even.unwrap_or(false), entropy), |seed| rules.deal(seed))
        };
        let (deal, players) = (self.deal.clone().unwrap_or_else(dealt), players.unwrap_or(rules.fewest_seats()));
        Ok((Game::new(rules, players, deal)?, Extras::default()))
    }
}

pub(crate) fn fresh_deal(rules: &Rules, is_even: bool, entropy: [u8; 32]) -> Deal {
    let seed = ready_even_deal(rules, u16::from_le_bytes([entropy[0], entropy[1]]).into()).filter(|_| is_even);
    seed.map_or_else(|| rules.deal_from_entropy(entropy), |seed| rules.deal(seed))
}
