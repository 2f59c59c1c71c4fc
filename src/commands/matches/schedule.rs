//! Which games a run consists of, and what came of each.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use quadradomino_bots::{Bot, Finish};
use quadradomino_rules::{Rules, Seat, Seats, vocabulary::MatchPlan};
use serde::{Deserialize, Serialize};

use super::contender::Contender;
use crate::program::{Allowance, Fault};

pub struct Ruleset {
    /// As it was named on the command line.
    pub name: String,
    pub rules: Arc<Rules>,
    pub players: usize,
    /// How many deals make one game of the schedule.
    pub plan: MatchPlan,
}

pub struct Schedule {
    pub contenders: Vec<Contender>,
    pub rulesets: Vec<Ruleset>,
    pub first_seed: u64,
    pub deals: u64,
    pub ms: u64,
    pub nodes: Option<u64>,
    pub allowance: Allowance,
}

/// Two contenders, by their indexes. The first takes one side, and the second all the other seats.
pub type Pairing = [usize; 2];

/// One game of the schedule. They sort by deal, so that a run stopped early has treated all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixture {
    pub deal: u64,
    pub ruleset: usize,
    pub pairing: Pairing,
    /// The number of the first seat of the first contender's side.
    pub seat: usize,
}

/// A game's result for the first of its pairing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    pub result: Finish,
    /// The share of its rivals that it outranked.
    pub score: f64,
    /// The loser's fault, if the game was forfeited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Fault>,
}

pub type Results = BTreeMap<Fixture, Played>;

impl Schedule {
    pub fn pairings(&self) -> Vec<Pairing> {
        (0..self.contenders.len())
            .flat_map(|first| (first + 1..self.contenders.len()).map(move |second| [first, second]))
            .collect()
    }

    /// The games of one deal, in rounds: a round is one pairing at one ruleset, once for each side.
    pub fn rounds(&self, deal: u64) -> Vec<Vec<Fixture>> {
        let round = |ruleset: usize, pairing| {
            let Ruleset { rules, players, .. } = &self.rulesets[ruleset];
            let seats = rules.teams(Seats::up_to(*players)).filter_map(Seats::first).map(Seat::number);
            seats.map(|seat| Fixture { deal, ruleset, pairing, seat }).collect()
        };
        let rounds_at = |ruleset| self.pairings().into_iter().map(move |pairing| round(ruleset, pairing));
        (0..self.rulesets.len()).flat_map(rounds_at).collect()
    }

    pub fn seed(&self, fixture: Fixture) -> u64 {
        self.first_seed.wrapping_add(fixture.deal)
    }

    pub fn limited(&self, bot: Bot<'static>) -> Bot<'static> {
        self.nodes.map_or(bot.time(Duration::from_millis(self.ms)), |nodes| bot.nodes(nodes))
    }
}
